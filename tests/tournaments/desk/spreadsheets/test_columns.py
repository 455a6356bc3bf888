"""Which column is what: guessed from headings and cells, or chosen by the organizer."""

import pytest

from tests.tournaments.desk.helpers import workbook
from tournaments.desk.spreadsheets.charsets import ENCODINGS
from tournaments.desk.spreadsheets.entrant_lists import read_entrants
from tournaments.desk.spreadsheets.layouts import Choices
from vegas.exceptions import Invalid

MAIL = "kim@example.org"


def read(data, **choices):
    return read_entrants(data.encode() if isinstance(data, str) else data, "list", Choices(**choices))


def people(data, **choices):
    return [(row.error or row.name, row.email) for row in read(data, **choices).rows]


def refusal(data, **choices):
    with pytest.raises(Invalid) as raised:
        read(data, **choices)
    return raised.value.detail


@pytest.mark.parametrize(
    ("header", "row"),
    [
        # Form sites
        ("Timestamp,Username,What is your full name?,First time here?", "2030-01-02 19:00,@,Kim Roe,Yes"),
        ("#,Please tell us your name,Where can we reach you?,Last seen", "x1,Kim Roe,@,Leeds"),
        ("Name (Prefix),Name (First),Name (Middle),Name (Last),Name (Suffix),Email", "Dr,Kim,,Roe,Jr,@"),
        ("Full Name - First Name,Full Name - Last Name,E-mail", "Kim,Roe,@"),
        ("Id,E-Mail,Name,Wie lautet Ihr Name?,Ihre E-Mail-Adresse", "1,anonym,,Kim Roe,@"),
        ("Id,Email,Name,Who is playing?,Contact", "1,anonymous,,Kim Roe,@"),
        ("Email,Name,Your name,Your email", "desk@example.org,Front Desk,Kim Roe,@"),
        ("firstName,lastName,emailAddress,emailOptIn", "Kim,Roe,@,true"),
        # Ticket shops
        ("Buyer first name,Buyer last name,Buyer email,First name,Last name,Email", "Al,Poe,al@example.org,Kim,Roe,@"),
        ("Name,Email,Attendee name,Attendee email", "Al Poe,al@example.org,Kim Roe,@"),
        ("Event name,Ticket name,Billing name,Billing email", "Club Night,Early Bird,Kim Roe,@"),
        ("Nom payeur;Prénom payeur;Nom participant;Prénom participant;Courriel", "Poe;Al;Roe;Kim;@"),
        ("Bestellcode;Teilnehmername;Teilnehmer-E-Mail;Vereinsname", "A1;Kim Roe;@;Pik Dame"),
        ("api_id,name,first_name,last_name,email", "g1,Kim Roe,Kim,Roe,@"),
        # Clubs
        ("Team name,Name,Emergency contact name,Parent email,Email", "Aces,Kim Roe,Al Poe,al@example.org,@"),
        ("Name,Player nickname,Name 2,Contact name,School email", "Kim Roe,Ace,Al Poe,Bo Doe,@"),
        ("Member since,Club member's name,Email,Confirm email", "May,Kim Roe,@,@"),
        ("Name,Discord username,Email", "Kim Roe,ace,@"),
        # Languages
        ("Voor- en achternaam;E-mailadres", "Kim Roe;@"),
        ("Vor- und Nachname;Mailadresse", "Kim Roe;@"),
        ("Nombre y apellidos;Dirección de correo electrónico", "Kim Roe;@"),
        ("Nombre;Apellidos del alumno;Correo", "Kim;Roe;@"),
        ("Cognome;Nome;Indirizzo email", "Roe;Kim;@"),
        ("Nome;Sobrenome;Endereço de e-mail", "Kim;Roe;@"),
        ("Lp.;Imię i nazwisko;Adres e-mail", "1;Kim Roe;@"),
        ("Příjmení;Jméno;E-mail", "Roe;Kim;@"),
        ("ADI;SOYADI;E-POSTA", "Kim;Roe;@"),
        ("Förnamn;Efternamn;E-postadress", "Kim;Roe;@"),
        ("Фамилия;Имя;Электронная почта", "Roe;Kim;@"),
        ("タイムスタンプ,参加者氏名,メールアドレス", "2030/01/02,Kim Roe,@"),
        # No known word
        ("Rhif;Enw cyntaf;Cyfenw;Cyfeiriad", "1;Kim;Roe;@"),
        ("Orodha ya Ijumaa, saa moja, ukumbini\nJina;Mji;Barua pepe", "Kim Roe;Moshi;@"),
        ("Players\nJina,Barua pepe", "Kim Roe,@"),
        ("", "Kim Roe,@"),
    ],
)
def test_the_entrant_s_name_and_address_are_found(header, row):
    sheet = read(f"{header}\n{row.replace(',@', f',{MAIL}').replace(';@', f';{MAIL}')}")
    assert [(row.name, row.username, row.email, row.error) for row in sheet.rows] == [("Kim Roe", "", MAIL, "")]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Achternaam;Tussenvoegsel;Voornaam\nDijk;van;Piet", "Piet van Dijk"),
        ("Voornaam;tv;Achternaam\nPiet;ten;Brink", "Piet ten Brink"),
        ("Nombres;Apellido paterno;Apellido materno\nLuz;Vega;Soto", "Luz Vega Soto"),
        ("Nombre;Apellido 1;Apellido 2\nLuz;Vega;Soto", "Luz Vega Soto"),
        ("First name,Last name,First name 2,Last name 2\nKim,Roe,Al,Poe", "Kim Roe"),
        ("Фамилия;Имя;Отчество\nОрлова;Анна;Ильинична", "Анна Ильинична Орлова"),
        ("姓,名\n山田,花子", "山田 花子"),
        ("Name\nNimi", "Nimi"),
        ("Player\nPlayer 1", "Player 1"),
    ],
)
def test_every_part_of_a_name_is_kept_in_its_order(text, name):
    assert people(text) == [(name, "")]


def test_a_buyer_s_address_is_not_given_to_the_ticket_s_holder():
    assert people("Attendee name,Order email\nKim Roe,al@example.org") == [("Kim Roe", "")]


def test_an_anonymous_answer_has_no_address():
    assert people(workbook([["Email", "Name", "Your name"], ["anoniem", None, "Kim Roe"]])) == [("Kim Roe", "")]
    assert people(f"Email,Name\nanonymous,Al\n{MAIL},Kim") == [("Al", ""), ("Kim", MAIL)]


def test_a_row_of_totals_is_left_out_whatever_else_it_holds():
    assert people("Order,Name,Paid,Currency\n1,Kim Roe,5,EUR\nTotaal,,5,EUR") == [("Kim Roe", "")]


def test_every_column_that_holds_anything_is_read_or_named():
    sheet = read(workbook([[None, "Name", "Club", "Notes", "Reach"], [None, "Kim", "Aces", None, MAIL, "paid"]]))
    assert [(c.letter, c.meaning) for c in sheet.columns if c.meaning != "ignore"] == [("B", "name"), ("E", "email")]
    assert sheet.notes == [
        "Column E “Reach” is read as “Email”, going by its cells.",
        "These columns are left out: C “Club”, F.",
    ]


def test_a_chosen_column_takes_the_place_of_the_guess():
    text = f"Name,Email,Partner,Partner's email\nAl Poe,al@example.org,Kim Roe,{MAIL}"
    assert people(text, columns={"C": "name", "partner's email": "email"}) == [("Kim Roe", MAIL)]
    assert people(text, columns={"b": "ignore"}) == [("Al Poe", "")]
    assert people("First name,Last name,Clan\nKim,Roe,Tan", columns={"Clan": "last"}) == [("Kim Roe Tan", "")]


def test_the_header_s_row_can_be_chosen():
    assert people("Kim Roe\nAl Poe", header_row=0) == [("Kim Roe", ""), ("Al Poe", "")]
    assert people("Name\nJina\nKim Roe", header_row=2) == [("Kim Roe", "")]
    assert people("Rangi;Jina\nred;Kim Roe", columns={"Jina": "name"}) == [("Kim Roe", "")]


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"columns": {"Z": "name"}}, "Use a letter: A “Name”, B “Club”"),
        ({"columns": {"A": "surname"}}, "one of name, first"),
        ({"columns": {"A": "ignore"}}, "no Name or Username column"),
        ({"columns": {"A": "name", "B": "name"}}, "both read as “Name”"),
        ({"header_row": 9}, "Use a row from 1 to 2"),
        ({"encoding": "rot13"}, "Use one of utf-8"),
        ({"encoding": "\0"}, "Use one of utf-8"),
        ({"encoding": "utf8"}, "not text in utf8"),
    ],
)
def test_a_wrong_choice_names_its_cause(choices, cause):
    assert cause in refusal("Name,Club\nZoë,Aces".encode("cp1252"), **choices)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_offered_encoding_is_read(encoding):
    name = "".join(letter for letter in "éšЖΩשعก山한" if letter.encode(encoding, "ignore"))
    sheet = read(f"Name\n{name}".encode(encoding), encoding=encoding)
    assert (sheet.rows[0].name, sheet.encoding, sheet.notes) == (name, encoding, [])
