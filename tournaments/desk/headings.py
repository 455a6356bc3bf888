"""What people call the columns of an entrant list."""

import re
import unicodedata

_SPELLINGS = {
    "name": "name, names, full name, display name, player name, entrant name, member name, participant name, "
    "attendee name, guest name, your name, your full name, first and last name, nom complet, nombre completo, naam",
    "first": "first name, first names, first, given name, given names, forename, forenames, fname, vorname, prenom, "
    "voornaam",
    "last": "last name, last, surname, family name, lname, nachname, familienname, nom de famille, apellido, "
    "apellidos, achternaam, cognome",
    "username": "username, usernames, user, login, vegas username, your username, benutzername",
    "email": "email, emails, email address, mail, your email, your email address, contact email, email adresse, "
    "adresse email, courriel, correo, correo electronico",
    # A name, unless a better column is there: "Player" may as well head a number.
    "person": "player, players, entrant, entrants, participant, participants, member, members, attendee, attendees, "
    "nickname, nom, nombre, nome",
}
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def _key(heading: str) -> str:
    plain = _REMARK.sub("", unicodedata.normalize("NFKD", heading[:100].casefold()))
    return "".join(filter(str.isalnum, plain))


_MEANINGS = {_key(spelling): meaning for meaning, spellings in _SPELLINGS.items() for spelling in spellings.split(",")}


def meaning_of(heading: str) -> str | None:
    """One of name, person, first, last, username and email, whatever the case, accents and punctuation."""
    return _MEANINGS.get(_key(heading))
