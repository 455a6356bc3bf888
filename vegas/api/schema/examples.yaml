# The values that examples are composed from. A field takes its value from `shapes`, else from `fields`, else from its
# type. An optional field shows only where `shapes` gives it.

parameters:
  code: &code 7K3QW-9XDM2
  report_id: &report 5b0e7c14-93af-4d28-b6e1-0c7f2a8d9e43
  competition_id: &competition 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
  game_id: &game 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
  player_id: &player 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
  series_id: &series e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
  tournament_id: &tournament c40e9b72-1a85-4d36-bf07-52a8e6d3914c

formats:
  date-time: &now "2030-01-31T19:00:00Z"
  email: &email zoe@example.org
  uuid: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865

types:
  Card: AS
  Move: 7H>2
  Board:
    tableau:
      - {down: [], up: [5C]}
      - {down: [null], up: [8C]}
      - {down: [null, null], up: [QH]}
      - {down: [null, null, null], up: [4H]}
      - {down: [null, null, null, null], up: [3C]}
      - {down: [null, null, null, null, null], up: [7H]}
      - {down: [null, null, null, null, null, null], up: [9H]}
    foundations: [[AH], [], [], []]
    waste: &waste [9C, KD, TS, 5S, 7S, 5D, KC]
    stock: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null]
  DealInput: &deal {seed: friday night}
  MovesInput: &moves D D D D D D D D AH>F

fields:
  accuracy: 87.5
  added: 1
  allow_guests: true
  best_of: null
  best_score: 208
  break_even_rate: 0.125
  calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
  cancel_reason: ""
  caveats: []
  change: 12
  closes_at: "2030-01-31T21:00:00Z"
  commitment: &commitment c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
  commitments: [*commitment]
  competition: null
  current_password: correct horse battery
  deadline: "2030-01-31T21:00:00Z"
  description: Doors open at seven.
  disabled_reason: ""
  division: null
  divisions: []
  email: *email
  enabled: true
  entrant_count: 12
  entries_close_at: null
  exact: true
  field: 12
  file: TmFtZSxFbWFpbApab8OrLHpvZUBleGFtcGxlLm9yZwo=
  finished_at: "2030-01-31T19:12:05Z"
  legal_moves: [D, 8C>7, 4H>1, 3C>4, 7H>2, U]
  max_players: null
  move_count: 9
  mu: 27.4
  name: Zoë
  new_password: staple hedgehog lantern
  next: null
  metadata: {}
  note: ""
  organizing: true
  password: correct horse battery
  points: -47
  rating_change: 12
  reason: Their phone died.
  redeals_left: 0
  rematch: null
  rematch_of: null
  score: -47
  scores: [-47]
  secret: whsec_ZXhhbXBsZS1vbmx5LW5vdC1hLXJlYWwtc2VjcmV0ISE=
  series: null
  sigma: 5.2
  team: null
  team_size: 3
  teams: []
  text: The final starts at nine.
  tiebreak: null
  time_limit: null
  time_zone: UTC
  token: vegas_EXAMPLE
  total: -376
  url: https://club.example.org/vegas
  username: zoe
  waiting: null

shapes:
  # Requests
  AppPlayer: {user_id: "1042"}
  AwardBody: {winner: *player}
  AppSignInBody: {user_id: "42", name: Zoë}
  ChallengeBody: {seed: friday night}
  ChangeWebhookPatch: {enabled: false}
  CoOrganizersBody: {co_organizers: [max]}
  CompetitionBody:
    name: Club cup
    stages: [{format: field, advance: 8, open_for: 1800}, {format: knockout, open_for: 900}]
  CompetitionPatch: {name: Club cup}
  ConfirmMailBody: {code: CODE-FROM-THE-LINK}
  ConfirmResetBody: {code: CODE-FROM-THE-LINK}
  DeleteAccountBody: {password: correct horse battery}
  DuelBody: {opponent: live, rules: vegas}
  EntrantListBody: {filename: club.csv}
  ExtendBody: {closes_at: "2030-01-31T22:00:00Z", reason: The hall lost power.}
  FinishBody: {at: 9}
  GrantTimeBody: {seconds: 300}
  ImportBody: {filename: club.csv}
  InviteBody: {players: [max]}
  JoinBody: {invite_code: *code}
  LabelsBody: {team: null}
  LabelsPatch: {team: null}
  LinkBody: {code: CODE-FROM-THE-LINK}
  MePatch: {name: Zoë}
  MovesBody: {at: 0}
  NewWebhookBody: {events: [tournament.closed]}
  PracticeBody: {rules: vegas, deal: *deal}
  ReadNoticesBody: {ids: [&notice 17.EXAMPLE]}
  ReasonBody: {reason: Agreed with the players.}
  ResetTotalBody: {at: "2025-01-01T00:00:00Z"}
  ReviewFlagBody: {verdict: dismissed, reason: They share a screen.}
  LeagueBody: {group_size: 10, promote: 2}
  ReportBody: {player: *player, reason: The name is an insult.}
  AcceptBody: {wait: false}
  SeedsBody: {players: [*player]}
  SetTeamBody: {team: null}
  StartRoundBody: {reason: Everyone is back.}
  SeriesBody: {name: Friday league, schedule: weekly, rules: vegas3}
  SeriesPatch: {best_of: 8}
  TermsPatch: {name: Friday night}
  TournamentBody: {name: Friday night, rules: {preset: vegas, undo: safe}, deal_count: 3, closes_at: "2030-01-31T21:00:00Z"}
  UsernameBody: {username: max}

  # Replies
  Competition: {id: *competition, name: Club cup, closed_at: null, revision: 0, invite_code: *code}
  AssessedGame: {game: *game}
  Choice: {move_index: 3, played: D, best: 3C>4, cost: 1.4, error: 0.2, mistake: true}
  Delivery: {status: delivered, tournament: *tournament, next_attempt_at: null, payload: {type: tournament.opened}}
  DeliveryAttempt: {status: 200, reply: ok, error: "", milliseconds: 84}
  Difference: {game: *game, detail: The stored cards differ from those that its moves give.}
  ExpertHint: {reason: Move 7H to column 2. It turns a card in column 6.}
  Flag: {kind: same_log, game: *game, detail: The log is the same as another player's.}
  Game: {id: *game, kind: tournament, tournament: *tournament, finished_at: null, hints: 0, moves: *moves}
  GameProgress: {game: *game}
  GameSummary: {id: *game, kind: tournament, tournament: *tournament, finished_at: null, hints: 0}
  Hint: {reason: "This turns a card, in the deepest column that can."}
  Import: {ok: true, counts: {guest: 1}, problems: [], notes: [], encoding: utf-8, header_row: 1}
  ImportColumn: {letter: A, heading: Name, meaning: name, examples: [Zoë]}
  ImportRow: {number: 2, username: "", message: ""}
  LinkPreview: {tournament: *tournament, tournament_name: Friday night, recovery: true}
  LinkSession: {tournament: *tournament}
  Me: {id: *player}
  Meeting: {their_rank: 2, their_points: -52}
  Merge: {games: 3, entries: 1, left_behind: []}
  Notice: {id: *notice, result: null}
  Par: {cards: 14, moves: 3C>4 4H>1 6C>6 …}
  PastGame: {game: *game, kind: tournament, ruling: null, counted: true}
  Pending: {detail: The review is being computed. Ask again.}
  Player: {id: *player}
  Position:
    board:
      tableau:
        - {down: [], up: [5C]}
        - {down: [8S], up: [8C]}
        - {down: [2D, 9S], up: [QH]}
        - {down: [JH, 6S, 3H], up: [4H]}
        - {down: [6H, 2H, 2C, 6C], up: [3C]}
        - {down: [7C, JD, 3S, AD, KS], up: [7H]}
        - {down: [7D, 4S, 4C, 6D, 8D, 2S], up: [9H]}
      foundations: [[AH], [], [], []]
      waste: *waste
      stock: [QS, JS, 3D, 9D, QC, TD, 5H, 4D, TC, 8H, JC, KH, TH, AC, QD, AS]
  Profile: {games: 24, since_reset: null}
  RatedPlayer: {rating: 1048}
  Rating: {rating: 1048}
  Recovery: {tournament_name: Friday night}
  RecoveryLink: {url: "https://vegas.example.org/link#back-CODE"}
  Review: {expected: 8.5, luck: -6.1, play: -1.4, left_on_table: 13, reachable: 9, note: "Par knows every hidden card, and the player did not."}
  RuledEntry: {extra_attempts: {"1": 1}, extra_seconds: 0}
  Round: {name: Qualifier, tournament: *tournament, status: open}
  Ruling: {action: grant_attempt, detail: "", changes: ""}
  Screen: {url: "https://vegas.example.org/tournaments/ID/screen#KEY"}
  Series:
    id: *series
    name: Friday league
    schedule: weekly
    open_for: null
    current: *tournament
    next_at: "2030-02-07T19:00:00Z"
    invite_code: *code
  Slip: {player: *player, url: "https://vegas.example.org/link#CODE"}
  Stage: {open_for: 1800, pause: 60, advance: 8, rounds: null, group_size: null}
  Team: {team: Red}
  Standings: {revision: 0}
  Tournament:
    id: *tournament
    name: Friday night
    status: open
    closed_at: null
    ranking_explained: "The running Vegas total: each deal costs $52 and each card played home earns $5."
    secret_deals: true
    revision: 0
    invite_code: *code
    invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
  TournamentName: {id: *tournament, name: Friday night, status: closed}
  TurningPoint: {move_index: 3, move: D, before: 14, after: 9, lost: 5, better: 3C>4}
  ValuedMove: {moves: 7H>2, cards: 11.3, error: 0.4}
  Verification: {status: passed, total: 36, checked: 36, difference_count: 0}
  Webhook: {tournament: null}
  WebhookWithSecret: {tournament: null}

# By operation.
files:
  stream_events: &stream "event: ready\nid: 41\ndata: {\"type\":\"ready\"}\n\n"
  stream_screen_events: *stream
  export_entrants_csv: "Name,Username,Email,Status\nZoë,zoe,,entered\n"
  export_entrants_xlsx: A workbook with the columns Name, Username, Email and Status.
  export_me: {exported_at: *now, account: {id: *player, username: zoe}, games: [], tournaments: []}
  export_standings_csv: "Rank,Name,Username,Points,Deal 1\n1,Zoë,zoe,-47,-47\n"
  export_standings_xlsx: A workbook with the columns Rank, Name, Username and Points, and one for each deal.
  get_archive: '{"type":"tournament","format":"vegas-archive","version":1,…}'
  get_competition_archive: '{"type":"competition","format":"vegas-archive","version":1,…}'
  get_calendar: &calendar "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n"
  get_series_calendar: *calendar
  get_schema: {openapi: 3.1.0, info: {title: Vegas, version: "1"}, paths: {}}
