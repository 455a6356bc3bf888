"""The words of which headings are made, by kind. Case, accents and the spaces inside a phrase do not matter."""

VOCABULARY = {
    "name": "name, names, full name, namen, nom complet, nombre completo, nome completo, nominativo, naam, navn, namn, "
    "nafn, fullt navn, fulde navn, név, teljes név, фио, піб, ονοματεπώνυμο, họ tên, họ và tên, nama lengkap, "
    "氏名, 名前, お名前, 姓名, 성명, שם מלא, الاسم الكامل",
    # The whole name, unless a surname or a better column stands beside it.
    "short name": "nom, nombre, nombres, nome, nimi, nama, isim, ad, adı, ime, jméno, meno, "
    "nume, numele, имя, ім'я, име, όνομα, tên, 이름, 名字, שם, الاسم, اسم, नाम, ชื่อ",
    "nickname": "nickname, display name, spitzname, bijnaam, pseudo, apodo",
    "first": "first name, first names, given name, given names, forename, forenames, christian name, fname, vorname, "
    "vornamen, prénom, prénoms, voornaam, roepnaam, fornavn, förnamn, etunimi, eesnimi, imię, křestní jméno, "
    "keresztnév, utónév, prenume, primeiro nome, primer nombre, nombre de pila, vārds, vardas, nama depan, 名, "
    "שם פרטי, الاسم الأول",
    "middle": "middle name, middle names, middle initial, tussenvoegsel, tussenvoegsels, tussenv, voorvoegsel, infix, "
    "surname prefix, last name prefix, namenszusatz, zweiter vorname, segundo nombre, nome do meio, mellemnavn, "
    "mellomnavn, mellannamn, drugie imię, patronymic, отчество, по батькові",
    "last": "last name, last names, surname, surnames, family name, lname, nachname, familienname, zuname, "
    "nom de famille, apellido, apellidos, cognom, cognoms, cognome, sobrenome, apelido, apelidos, último nome, "
    "achternaam, familienaam, efternavn, etternavn, efternamn, sukunimi, perekonnanimi, nazwisko, příjmení, "
    "priezvisko, prezime, priimek, vezetéknév, családnév, nume de familie, soyad, soyadı, soyisim, uzvārds, pavardė, "
    "фамилия, прізвище, презиме, επώνυμο, επίθετο, họ, nama belakang, 姓, 姓氏, 苗字, 성, שם משפחה, اسم العائلة, "
    "นามสกุล",
    "bare first": "first, given, vor, voor",
    "bare middle": "middle",
    "bare last": "last, family",
    "username": "username, usernames, login name, benutzername, nutzername, gebruikersnaam, nom d'utilisateur, "
    "nombre de usuario, nome de usuário, nome utente, användarnamn, brugernavn, brukernavn, käyttäjänimi, "
    "nazwa użytkownika, uživatelské jméno, kullanıcı adı, имя пользователя, ユーザー名, 用户名",
    "user": "user, login",
    "email": "email, emails, mail, email address, email adresse, email adres, mail adresse, mail adres, "
    "adresse email, adresse mail, courriel, correo, correo electrónico, e-post, e-posta, sähköposti, почта, "
    "メール, メールアドレス, 邮箱, 电子邮件, 이메일",
    # Alone, these head a name. Beside another word, they say whose it is.
    "person": "player, players, entrant, entrants, participant, participants, member, members, attendee, attendees, "
    "registrant, competitor, student, child, holder, teilnehmer, teilnehmerin, spieler, deelnemer, speler, joueur, "
    "participante, asistente, jugador, jogador, partecipante, giocatore, deltager, deltaker, deltagare, uczestnik, "
    "uczestnika, účastník, účastníka, katılımcı, участник, участника, игрок, 参加者",
    "holder": "your, ticket, votre, ihr, dein, uw, je, jouw, tu, su, seu, tuo",
    "buyer": "order, buyer, purchaser, booker, booking, billing, shipping, customer, payer, cardholder, käufer, "
    "besteller, bestellung, rechnung, koper, acheteur, payeur, commande, comprador, pedido, acquirente, "
    "kupującego, покупателя, 購入者",
    "relative": "emergency, parent, guardian, mother, father, partner, spouse, captain, coach, organizer, organiser, "
    "notfall, eltern, noodcontact, ouder, urgence, emergencia",
    # These have names too.
    "thing": "team, club, event, company, organization, organisation, school, group, tournament, venue, "
    "product, item, file, ticket name, ticket type, city, town, country, street, prefix, suffix, name of ticket, "
    "verein, mannschaft, firma, veranstaltung, "
    "vereniging, bedrijf, évènement, équipe, société, billet, tarif, equipo, empresa, evento, squadra, klub",
    "ordinal": "second, primer, primero, segundo, paterno, materno",
    "filler": "what, what's, is, the, of, on, and, s, please, enter, full, guest, vegas, optional, required, und, des, "
    "der, en, van, volledige, vollständiger, et, du, de, y, del, e, do, i, a, ve, și, og, och, ja, и, και",
}
#: Whole headings, of columns that are read only if the tournament has such a list.
LABELS = {
    "team": "team, teams, club, mannschaft, verein, équipe, equipo, equipe, squadra, ploeg, lag, drużyna, команда",
    "division": "division, divisions, category, class, section, flight, klasse, kategorie, catégorie, categoría, "
    "divisie, divisione, divisão",
}
