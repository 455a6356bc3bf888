from django.urls import path

from tournaments.webhooks import api

urlpatterns = [
    path("webhooks/", api.Webhooks.as_view()),
    path("webhooks/<uuid:webhook_id>/", api.OneWebhook.as_view()),
    path("webhooks/<uuid:webhook_id>/secret/", api.Secret.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries/", api.Deliveries.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries/<uuid:delivery_id>/resend/", api.Resend.as_view()),
]
