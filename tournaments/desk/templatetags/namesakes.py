from django import template

from tournaments.desk.admin import namesakes

register = template.Library()
register.filter(namesakes.told_apart)
register.filter(namesakes.in_full)
