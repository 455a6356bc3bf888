"""What a chat app shows for a link: Open Graph tags and a picture."""
