from rest_framework import serializers

from vegas.api.fields import MetadataField, PlainSerializer


class PlayerSerializer(PlainSerializer):
    """A player as anyone sees them."""

    id = serializers.UUIDField()
    username = serializers.CharField()
    name = serializers.CharField(source="display_name", help_text="What to show: the display name, or the username.")
    guest = serializers.BooleanField(source="is_guest")
    bot = serializers.BooleanField(source="is_bot", help_text="It is the house, which the server plays in duels.")


class MeSerializer(PlayerSerializer):
    email = serializers.CharField()
    gets_mail = serializers.BooleanField(help_text="I have confirmed `email`, and notices go to it.")
    staff = serializers.BooleanField(source="is_staff")
    metadata = MetadataField()


class SessionSerializer(PlainSerializer):
    token = serializers.CharField(help_text="Send it as `Authorization: Bearer <token>`. It is shown only once.")
    user = MeSerializer()
