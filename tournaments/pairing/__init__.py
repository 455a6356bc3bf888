"""Who meets whom in a competition, and who is placed where. No Django, clock or I/O.

A player is a number. The server and `vegas verify` both go by these functions.
"""
