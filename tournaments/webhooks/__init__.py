"""Events pushed to organizers' own servers, in the Standard Webhooks format."""
