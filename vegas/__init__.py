"""What both apps stand on."""
