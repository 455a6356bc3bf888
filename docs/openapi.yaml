openapi: 3.1.0
info:
  title: Vegas
  version: '1'
  description: |
    Tournaments of Las Vegas Solitaire on identical deals. The server is the referee, and dollars are only the score.

    To start, call `create_guest` and send its token as `Authorization: Bearer <token>`. Then call `start_practice`, and `send_moves` with any of the game's `legal_moves`.

    - An error is `application/problem+json`. Act on its `code`, and show its `detail`.
    - A list is `{results, next}`. Follow `next` until it is null.
    - A body with an unknown field is refused. A reply may gain fields, and an enum values.
    - Times are ISO 8601 with an offset. Only the server's clock counts.
tags:
- name: auth
  description: Getting a token.
- name: games
  description: Playing, in practice and in tournaments alike.
- name: tournaments
  description: Making, joining and following a tournament.
- name: competitions
  description: Qualifiers, Swiss rounds, groups and knockouts, up to a champion.
- name: duels
  description: One deal against a stranger or the house, right now.
- name: organizing
  description: An organizer's repairs, records and spreadsheets.
- name: series
  description: Tournaments on a schedule, with a season table.
- name: account
  description: My account, tokens and inbox.
- name: people
  description: Friends, profiles and ratings.
- name: moderation
  description: Reporting, renaming, suspending and listing.
- name: apps
  description: An app's own server, with its key as the bearer token.
- name: events
  description: Changes pushed to your app.
- name: webhooks
  description: Events pushed to your server.
- name: schema
  description: This description.
paths:
  /api/v1/app/players/:
    get:
      operationId: list_app_players
      summary: As an app, list or look up my players
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - apps
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: user_id
        in: query
        required: false
        description: Only these users. Repeat it for more than one.
        schema:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 255
          maxItems: 200
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPlayerPage'
              examples:
                example:
                  $ref: '#/components/examples/AppPlayerPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/auth/app/:
    post:
      operationId: sign_in_app_user
      summary: Get a token for an app's own user, with the app key as the bearer token
      description: |-
        201 if the player is new.

        Rate limit: 6,000 sign-ins by this app in 1 min.
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AppSignInBody'
            examples:
              example:
                $ref: '#/components/examples/AppSignInBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - appKey: []
  /api/v1/auth/guest/:
    post:
      operationId: create_guest
      summary: Start playing with only a name
      description: |-
        The token is the only way into the account until it gets a password.

        Rate limit: 600 sign-ups from this address in 60 min.
      tags:
      - auth
      parameters:
      - $ref: '#/components/parameters/SecretIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GuestBody'
            examples:
              example:
                $ref: '#/components/examples/GuestBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/invalid'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/link/:
    post:
      operationId: spend_link
      summary: Spend a personal link or a recovery link, and sign in as its guest
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      parameters:
      - $ref: '#/components/parameters/SecretIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkBody'
            examples:
              example:
                $ref: '#/components/examples/LinkBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkSession'
              examples:
                example:
                  $ref: '#/components/examples/LinkSession'
        '400':
          $ref: '#/components/responses/invalid'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/link/preview/:
    post:
      operationId: preview_link
      summary: See whom a one-time link is for, without spending it
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LinkBody'
            examples:
              example:
                $ref: '#/components/examples/LinkBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkPreview'
              examples:
                example:
                  $ref: '#/components/examples/LinkPreview'
        '400':
          $ref: '#/components/responses/invalid'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/login/:
    post:
      operationId: log_in
      summary: Get a new token for a username and password
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LoginBody'
            examples:
              example:
                $ref: '#/components/examples/LoginBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/logout/:
    post:
      operationId: log_out
      summary: Revoke the token that this request carries
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/auth/mail/:
    post:
      operationId: confirm_mail
      summary: Confirm an address with the code that was mailed to it
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmMailBody'
            examples:
              example:
                $ref: '#/components/examples/ConfirmMailBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/password-reset/:
    post:
      operationId: ask_for_password_reset
      summary: Have a reset link sent
      description: |-
        The reply is the same whether or not the address has an account.

        Rate limit: 200 password resets from this address in 60 min.
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordResetBody'
            examples:
              example:
                $ref: '#/components/examples/PasswordResetBody'
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/password-reset/confirm/:
    post:
      operationId: reset_password
      summary: Set a new password with the code from a reset link, revoke every token,
        and sign in
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - auth
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ConfirmResetBody'
            examples:
              example:
                $ref: '#/components/examples/ConfirmResetBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/auth/register/:
    post:
      operationId: register
      summary: Create an account and sign in
      description: 'Rate limit: 600 sign-ups from this address in 60 min.'
      tags:
      - auth
      parameters:
      - $ref: '#/components/parameters/SecretIdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RegisterBody'
            examples:
              example:
                $ref: '#/components/examples/RegisterBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Session'
              examples:
                example:
                  $ref: '#/components/examples/Session'
        '400':
          $ref: '#/components/responses/invalid'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/blocks/:
    get:
      operationId: list_blocks
      summary: List the players I have blocked, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelationPage'
              examples:
                example:
                  $ref: '#/components/examples/RelationPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: block_player
      summary: End any friendship with a player, and get no more requests or invitations
        from them
      description: |-
        They are not told.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - people
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UsernameBody'
            examples:
              example:
                $ref: '#/components/examples/UsernameBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relation'
              examples:
                example:
                  $ref: '#/components/examples/Relation'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relation'
              examples:
                example:
                  $ref: '#/components/examples/Relation'
          links:
            unblock_player:
              operationId: unblock_player
              parameters:
                player_id: $response.body#/player/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/blocks/{player_id}/:
    delete:
      operationId: unblock_player
      summary: Unblock a player
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/challenges/:
    post:
      operationId: create_challenge
      summary: 'Make a private tournament that I am already in: by default one secret
        deal, for three days'
      description: 'Rate limit: 120 new tournaments in 60 min.'
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChallengeBody'
            examples:
              example:
                $ref: '#/components/examples/ChallengeBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
          links:
            preview_invite:
              operationId: preview_invite
              parameters:
                code: $response.body#/invite_code
            accept_invite:
              operationId: accept_invite
              parameters:
                code: $response.body#/invite_code
            get_tournament:
              operationId: get_tournament
              parameters:
                tournament_id: $response.body#/id
            edit_tournament:
              operationId: edit_tournament
              parameters:
                tournament_id: $response.body#/id
            list_announcements:
              operationId: list_announcements
              parameters:
                tournament_id: $response.body#/id
            announce:
              operationId: announce
              parameters:
                tournament_id: $response.body#/id
            get_archive:
              operationId: get_archive
              parameters:
                tournament_id: $response.body#/id
            get_calendar:
              operationId: get_calendar
              parameters:
                tournament_id: $response.body#/id
            cancel_tournament:
              operationId: cancel_tournament
              parameters:
                tournament_id: $response.body#/id
            close_tournament:
              operationId: close_tournament
              parameters:
                tournament_id: $response.body#/id
            list_co_organizers:
              operationId: list_co_organizers
              parameters:
                tournament_id: $response.body#/id
            set_co_organizers:
              operationId: set_co_organizers
              parameters:
                tournament_id: $response.body#/id
            list_deals:
              operationId: list_deals
              parameters:
                tournament_id: $response.body#/id
            get_deal:
              operationId: get_deal
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            start_game:
              operationId: start_game
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            start_late_game:
              operationId: start_late_game
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            void_deal:
              operationId: void_deal
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            enter_players:
              operationId: enter_players
              parameters:
                tournament_id: $response.body#/id
            export_entrants_csv:
              operationId: export_entrants_csv
              parameters:
                tournament_id: $response.body#/id
            export_entrants_xlsx:
              operationId: export_entrants_xlsx
              parameters:
                tournament_id: $response.body#/id
            list_entries:
              operationId: list_entries
              parameters:
                tournament_id: $response.body#/id
            join_tournament:
              operationId: join_tournament
              parameters:
                tournament_id: $response.body#/id
            remove_player:
              operationId: remove_player
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            disqualify:
              operationId: disqualify
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            grant_attempt:
              operationId: grant_attempt
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            grant_time:
              operationId: grant_time
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            reissue_link:
              operationId: reissue_link
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            issue_recovery_link:
              operationId: issue_recovery_link
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            reinstate:
              operationId: reinstate
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            set_team:
              operationId: set_team
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            choose_team:
              operationId: choose_team
              parameters:
                tournament_id: $response.body#/id
            withdraw:
              operationId: withdraw
              parameters:
                tournament_id: $response.body#/id
            set_ready:
              operationId: set_ready
              parameters:
                tournament_id: $response.body#/id
            unset_ready:
              operationId: unset_ready
              parameters:
                tournament_id: $response.body#/id
            extend_tournament:
              operationId: extend_tournament
              parameters:
                tournament_id: $response.body#/id
            list_flags:
              operationId: list_flags
              parameters:
                tournament_id: $response.body#/id
            list_tournament_games:
              operationId: list_tournament_games
              parameters:
                tournament_id: $response.body#/id
            import_entrants:
              operationId: import_entrants
              parameters:
                tournament_id: $response.body#/id
            preview_import:
              operationId: preview_import
              parameters:
                tournament_id: $response.body#/id
            invite_players:
              operationId: invite_players
              parameters:
                tournament_id: $response.body#/id
            replace_invite_code:
              operationId: replace_invite_code
              parameters:
                tournament_id: $response.body#/id
            get_late_placing:
              operationId: get_late_placing
              parameters:
                tournament_id: $response.body#/id
            list_links:
              operationId: list_links
              parameters:
                tournament_id: $response.body#/id
            mail_links:
              operationId: mail_links
              parameters:
                tournament_id: $response.body#/id
            set_listing:
              operationId: set_listing
              parameters:
                tournament_id: $response.body#/id
            list_progress:
              operationId: list_progress
              parameters:
                tournament_id: $response.body#/id
            rematch:
              operationId: rematch
              parameters:
                tournament_id: $response.body#/id
            list_rulings:
              operationId: list_rulings
              parameters:
                tournament_id: $response.body#/id
            get_screen:
              operationId: get_screen
              parameters:
                tournament_id: $response.body#/id
            stream_screen_events:
              operationId: stream_screen_events
              parameters:
                tournament_id: $response.body#/id
            get_standings:
              operationId: get_standings
              parameters:
                tournament_id: $response.body#/id
            export_standings_csv:
              operationId: export_standings_csv
              parameters:
                tournament_id: $response.body#/id
            export_standings_xlsx:
              operationId: export_standings_xlsx
              parameters:
                tournament_id: $response.body#/id
            unlock_standings:
              operationId: unlock_standings
              parameters:
                tournament_id: $response.body#/id
            start_race:
              operationId: start_race
              parameters:
                tournament_id: $response.body#/id
            list_still_playing:
              operationId: list_still_playing
              parameters:
                tournament_id: $response.body#/id
            get_teams:
              operationId: get_teams
              parameters:
                tournament_id: $response.body#/id
            list_verifications:
              operationId: list_verifications
              parameters:
                tournament_id: $response.body#/id
            reverify:
              operationId: reverify
              parameters:
                tournament_id: $response.body#/id
            list_waiting:
              operationId: list_waiting
              parameters:
                tournament_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_finished-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/:
    get:
      operationId: list_competitions
      summary: List the competitions that I may see, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/CompetitionStatus'
      - name: visibility
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Visibility'
      - name: mine
        in: query
        required: false
        description: Only those I organize, entered or am invited to.
        schema:
          type: boolean
          default: false
      - name: featured
        in: query
        required: false
        description: Only public ones that staff made or featured.
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CompetitionPage'
              examples:
                example:
                  $ref: '#/components/examples/CompetitionPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: create_competition
      summary: Organize a competition
      description: |-
        Its id also works under `/tournaments/`, for inviting, importing and announcing.

        Rate limit: 120 new tournaments in 60 min.
      tags:
      - competitions
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompetitionBody'
            examples:
              example:
                $ref: '#/components/examples/CompetitionBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
          links:
            get_competition:
              operationId: get_competition
              parameters:
                competition_id: $response.body#/id
            edit_competition:
              operationId: edit_competition
              parameters:
                competition_id: $response.body#/id
            get_competition_archive:
              operationId: get_competition_archive
              parameters:
                competition_id: $response.body#/id
            cancel_competition:
              operationId: cancel_competition
              parameters:
                competition_id: $response.body#/id
            list_competition_entries:
              operationId: list_competition_entries
              parameters:
                competition_id: $response.body#/id
            join_competition:
              operationId: join_competition
              parameters:
                competition_id: $response.body#/id
            leave_competition:
              operationId: leave_competition
              parameters:
                competition_id: $response.body#/id
            hold_competition:
              operationId: hold_competition
              parameters:
                competition_id: $response.body#/id
            list_rounds:
              operationId: list_rounds
              parameters:
                competition_id: $response.body#/id
            set_seeds:
              operationId: set_seeds
              parameters:
                competition_id: $response.body#/id
            award_match:
              operationId: award_match
              parameters:
                competition_id: $response.body#/id
                stage: '1'
                number: '1'
            list_matches:
              operationId: list_matches
              parameters:
                competition_id: $response.body#/id
                stage: '1'
                number: '1'
            get_stage_table:
              operationId: get_stage_table
              parameters:
                competition_id: $response.body#/id
                stage: '1'
            get_competition_standings:
              operationId: get_competition_standings
              parameters:
                competition_id: $response.body#/id
            start_competition:
              operationId: start_competition
              parameters:
                competition_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/:
    get:
      operationId: get_competition
      summary: Read a competition
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    patch:
      operationId: edit_competition
      summary: Change its terms
      description: |-
        Give all the `stages` or none: those that have begun must stay as they are.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CompetitionPatch'
            examples:
              example:
                $ref: '#/components/examples/CompetitionPatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/archive/:
    get:
      operationId: get_competition_archive
      summary: Download a closed competition with all its rounds
      description: |-
        `vegas verify` checks every pairing, match and place.

        Rate limit: 240 archives in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/jsonl:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/get_competition_archive'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/competitions/{competition_id}/cancel/:
    post:
      operationId: cancel_competition
      summary: End it with no places
      description: |-
        A round that is running is cancelled, and closed ones stand.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/entries/:
    get:
      operationId: list_competition_entries
      summary: List who has joined, in order
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
              examples:
                example:
                  $ref: '#/components/examples/EntryPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: join_competition
      summary: Join
      description: |-
        200 if I had already, or am `waiting`.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinBody'
            examples:
              example:
                $ref: '#/components/examples/JoinBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_invited-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/entries/{player_id}/:
    delete:
      operationId: withdraw_player
      summary: Withdraw an entrant, who keeps what they had
      description: |-
        Before it opens, this removes them.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/entries/me/:
    delete:
      operationId: leave_competition
      summary: Withdraw
      description: |-
        Once it is under way, I am paired no more and keep what I had.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/hold/:
    post:
      operationId: hold_competition
      summary: Keep the next round from opening until it is started
      description: |-
        A round that is open runs on.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/rounds/:
    get:
      operationId: list_rounds
      summary: List the rounds that have been paired, oldest first, with their matches
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RoundPage'
              examples:
                example:
                  $ref: '#/components/examples/RoundPage'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/competitions/{competition_id}/seeds/:
    put:
      operationId: set_seeds
      summary: Choose the top seeds, until a game has started
      description: |-
        The rest follow by rating, and then by order of entry.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeedsBody'
            examples:
              example:
                $ref: '#/components/examples/SeedsBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/stages/{stage}/rounds/{number}/awards/:
    post:
      operationId: award_match
      summary: Name the winner of a match, whatever its games say
      description: |-
        The next round is re-paired until a game starts in it.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: stage
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AwardBody'
            examples:
              example:
                $ref: '#/components/examples/AwardBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/competitions/{competition_id}/stages/{stage}/rounds/{number}/matches/:
    get:
      operationId: list_matches
      summary: List all the matches of one round
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: stage
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchPage'
              examples:
                example:
                  $ref: '#/components/examples/MatchPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/competitions/{competition_id}/stages/{stage}/table/:
    get:
      operationId: get_stage_table
      summary: Read the seeds and places of a stage that has begun, one group after
        another
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: stage
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StageTable'
              examples:
                example:
                  $ref: '#/components/examples/StageTable'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/competitions/{competition_id}/standings/:
    get:
      operationId: get_competition_standings
      summary: Read everyone's place, those who reached a later stage first
      description: |-
        `points` is what a place gives a team.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: around
        in: query
        required: false
        description: Centre the page on my row.
        schema:
          allOf:
          - $ref: '#/components/schemas/StandingsAround'
      - name: friends
        in: query
        required: false
        description: Only my friends and me, with our ranks in the field.
        schema:
          type: boolean
          default: false
      - name: metadata
        in: query
        required: false
        description: Give each row its player's `metadata`.
        schema:
          type: boolean
          default: false
      - name: division
        in: query
        required: false
        description: Only this division, with ranks of its own.
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                example:
                  $ref: '#/components/examples/Standings'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/competitions/{competition_id}/start/:
    post:
      operationId: start_competition
      summary: Open the next round now, or set its time
      description: |-
        That is the first, or one that is held or in its pause.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - competitions
      parameters:
      - name: competition_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/StartRoundBody'
            examples:
              example:
                $ref: '#/components/examples/StartRoundBody'
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Competition'
              examples:
                example:
                  $ref: '#/components/examples/Competition'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/daily/:
    get:
      operationId: get_daily_deal
      summary: Read today's public tournament
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/duels/:
    get:
      operationId: list_duels
      summary: List my duels, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - duels
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DuelPage'
              examples:
                example:
                  $ref: '#/components/examples/DuelPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: start_duel
      summary: Play one deal against a stranger or the house, or get the duel that
        I am waiting for or playing (200)
      description: 'Rate limit: 1,200 new games in 60 min.'
      tags:
      - duels
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DuelBody'
            examples:
              example:
                $ref: '#/components/examples/DuelBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              examples:
                example:
                  $ref: '#/components/examples/Duel'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              examples:
                example:
                  $ref: '#/components/examples/Duel'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/duels/{duel_id}/:
    get:
      operationId: get_duel
      summary: Read one of my duels, by the id of its tournament
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - duels
      parameters:
      - name: duel_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              examples:
                example:
                  $ref: '#/components/examples/Duel'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/events/:
    get:
      operationId: stream_events
      summary: Hear of changes as they happen
      description: |-
        The reply is a stream of server-sent events that stays open.

        Each event's `data` is JSON with its `type` and, where there is one, the id of its `tournament`. The first is
        `ready`. The stored ones have an `id`: `tournament.opened`, `tournament.changed`, `tournament.closed`,
        `tournament.revised`, `entry.created`, `game.finished` and `notice.created`. `standings.changed` and `progress`
        have none. After `ready` or `reset`, read afresh what you show.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - events
      parameters:
      - name: tournament
        in: query
        required: false
        description: A tournament to follow besides my own. A public one needs no
          token.
        schema:
          type: array
          items:
            type: string
            format: uuid
          maxItems: 10
      - $ref: '#/components/parameters/LastEventId'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                example:
                  $ref: '#/components/examples/stream_events'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/friends/:
    get:
      operationId: list_friends
      summary: List my friends or friend requests, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        description: Friends, requests to me or requests from me.
        schema:
          allOf:
          - $ref: '#/components/schemas/FriendsStatus'
          default: friend
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RelationPage'
              examples:
                example:
                  $ref: '#/components/examples/RelationPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: request_friend
      summary: Ask a player to be friends
      description: |-
        If they have asked me, we now are. 200 if I had already.

        Rate limit: 300 friend requests in 60 min.
      tags:
      - people
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UsernameBody'
            examples:
              example:
                $ref: '#/components/examples/UsernameBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relation'
              examples:
                example:
                  $ref: '#/components/examples/Relation'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relation'
              examples:
                example:
                  $ref: '#/components/examples/Relation'
          links:
            remove_friend:
              operationId: remove_friend
              parameters:
                player_id: $response.body#/player/id
            accept_friend:
              operationId: accept_friend
              parameters:
                player_id: $response.body#/player/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/friends/{player_id}/:
    delete:
      operationId: remove_friend
      summary: Decline this player's request, take mine back, or end our friendship
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/friends/{player_id}/accept/:
    post:
      operationId: accept_friend
      summary: Accept this player's request
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Relation'
              examples:
                example:
                  $ref: '#/components/examples/Relation'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/:
    get:
      operationId: list_games
      summary: List my games, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - games
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/GameStatus'
      - name: kind
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/GameKind'
      - name: tournament
        in: query
        required: false
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameSummaryPage'
              examples:
                example:
                  $ref: '#/components/examples/GameSummaryPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: start_practice
      summary: Start a practice game
      description: 'Rate limit: 1,200 new games in 60 min.'
      tags:
      - games
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PracticeBody'
            examples:
              example:
                $ref: '#/components/examples/PracticeBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
          links:
            get_game:
              operationId: get_game
              parameters:
                game_id: $response.body#/id
            get_expert_hint:
              operationId: get_expert_hint
              parameters:
                game_id: $response.body#/id
            finish_game:
              operationId: finish_game
              parameters:
                game_id: $response.body#/id
            get_hint:
              operationId: get_hint
              parameters:
                game_id: $response.body#/id
            send_moves:
              operationId: send_moves
              parameters:
                game_id: $response.body#/id
            review_game:
              operationId: review_game
              parameters:
                game_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/preparing-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/{game_id}/:
    get:
      operationId: get_game
      summary: 'Read a game with its log: my own, one that I may watch, or anyone''s
        in a closed tournament that I may see'
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/games/{game_id}/expert-hint/:
    get:
      operationId: get_expert_hint
      summary: Ask the expert in a practice game
      description: |-
        202 until it has answered. Each position counts as one hint.

        Rate limit: 3,000 moves in 1 min.
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ExpertHint'
              examples:
                example:
                  $ref: '#/components/examples/ExpertHint'
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pending'
              examples:
                example:
                  $ref: '#/components/examples/Pending'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-game_finished'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/{game_id}/finish/:
    post:
      operationId: finish_game
      summary: End the game as it stands
      description: |-
        A finished game is returned as it is.

        Rate limit: 3,000 moves in 1 min.
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/FinishBody'
            examples:
              example:
                $ref: '#/components/examples/FinishBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/out_of_step'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/{game_id}/hint/:
    get:
      operationId: get_hint
      summary: Get advice in a practice game, from the cards seen so far
      description: |-
        The game counts its hints.

        Rate limit: 3,000 moves in 1 min.
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
              examples:
                example:
                  $ref: '#/components/examples/Hint'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_finished'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/{game_id}/moves/:
    post:
      operationId: send_moves
      summary: Send one move, a batch or a whole game
      description: |-
        Sending the same moves again is always safe.

        Rate limit: 3,000 moves in 1 min.
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MovesBody'
            examples:
              example:
                $ref: '#/components/examples/MovesBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/out_of_step-game_finished'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/games/{game_id}/review/:
    get:
      operationId: review_game
      summary: Compare a finished game with par and with the expert, move by move
      description: |-
        202 until the solver has answered.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - games
      parameters:
      - name: game_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              examples:
                example:
                  $ref: '#/components/examples/Review'
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Retry-After:
              $ref: '#/components/headers/Retry-After'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pending'
              examples:
                example:
                  $ref: '#/components/examples/Pending'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_finished-not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/inbox/:
    get:
      operationId: list_inbox
      summary: List my invitations and results, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - account
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: unread
        in: query
        required: false
        description: Only those I have not read.
        schema:
          type: boolean
          default: false
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
              examples:
                example:
                  $ref: '#/components/examples/Inbox'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/inbox/read/:
    post:
      operationId: mark_read
      summary: Mark some notices as read, or all
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReadNoticesBody'
            examples:
              example:
                $ref: '#/components/examples/ReadNoticesBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Unread'
              examples:
                example:
                  $ref: '#/components/examples/Unread'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/invites/{code}/:
    get:
      operationId: preview_invite
      summary: See what a code invites me to, without joining
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
        example: 7K3QW-9XDM2
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: accept_invite
      summary: Join by code, typed in any case
      description: |-
        200 if I had already, or am `waiting`.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
        example: 7K3QW-9XDM2
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AcceptBody'
            examples:
              example:
                $ref: '#/components/examples/AcceptBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_invited-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/:
    get:
      operationId: get_me
      summary: Read my account
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - account
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                example:
                  $ref: '#/components/examples/Me'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    patch:
      operationId: edit_me
      summary: Change my display name, email address or metadata
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MePatch'
            examples:
              example:
                $ref: '#/components/examples/MePatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                example:
                  $ref: '#/components/examples/Me'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/account/:
    post:
      operationId: claim_account
      summary: As a guest, set a username and password
      description: |-
        My id, token, games and results stay mine.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ClaimAccountBody'
            examples:
              example:
                $ref: '#/components/examples/ClaimAccountBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
              examples:
                example:
                  $ref: '#/components/examples/Me'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/delete/:
    post:
      operationId: delete_me
      summary: Delete my account for good
      description: |-
        My games and results stay, as those of an anonymous player.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DeleteAccountBody'
            examples:
              example:
                $ref: '#/components/examples/DeleteAccountBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/export/:
    get:
      operationId: export_me
      summary: Download all that the server keeps about me
      description: |-
        It holds no card that I have not been shown.

        Rate limit: 10 exports of your data in 60 min.
      tags:
      - account
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/json:
              schema:
                type: object
              examples:
                example:
                  $ref: '#/components/examples/export_me'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/mail/:
    post:
      operationId: ask_for_mail
      summary: Ask to get notices by mail
      description: |-
        A link goes to my `email`, and they begin once it is confirmed.

        Rate limit: 5 confirmations in 1440 min.
      tags:
      - account
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: stop_mail
      summary: Get no more notices by mail
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/merge/:
    post:
      operationId: merge_guest
      summary: Bring a guest's games, entries and friends into my account, where that
        is fair, and revoke its tokens
      description: 'Rate limit: 3 guests brought along in 60 min.'
      tags:
      - account
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MergeBody'
            examples:
              example:
                $ref: '#/components/examples/MergeBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Merge'
              examples:
                example:
                  $ref: '#/components/examples/Merge'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/password/:
    post:
      operationId: change_password
      summary: Change my password, and revoke every token but the one that this request
        carries
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangePasswordBody'
            examples:
              example:
                $ref: '#/components/examples/ChangePasswordBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/recoveries/:
    get:
      operationId: list_recoveries
      summary: List the recovery links into my account since this token was made,
        newest first
      description: |-
        Show them to the player.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - account
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryPage'
              examples:
                example:
                  $ref: '#/components/examples/RecoveryPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: refuse_recoveries
      summary: Say that I did not ask for those links
      description: |-
        They stop working, and the tokens that they gave are revoked.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - account
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/tokens/:
    get:
      operationId: list_tokens
      summary: List the tokens that can act as me, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - account
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TokenPage'
              examples:
                example:
                  $ref: '#/components/examples/TokenPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: revoke_other_tokens
      summary: Revoke every token but the one that this request carries
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/tokens/{token_id}/:
    delete:
      operationId: revoke_token
      summary: Revoke one of my tokens
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      parameters:
      - name: token_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/me/total-reset/:
    post:
      operationId: reset_total
      summary: Start my second running total afresh
      description: |-
        The overall one never resets.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - account
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetTotalBody'
            examples:
              example:
                $ref: '#/components/examples/ResetTotalBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                example:
                  $ref: '#/components/examples/Profile'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: forget_total_reset
      summary: Keep only the overall total
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - account
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/players/{player_id}/:
    get:
      operationId: get_profile
      summary: Read a player's record
      description: |-
        For others' eyes a tournament game counts only once the tournament has ended.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
              examples:
                example:
                  $ref: '#/components/examples/Profile'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/players/{player_id}/accuracy/:
    get:
      operationId: list_accuracy
      summary: List the accuracy of a player's reviewed games on secret deals, without
        hints, latest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AssessedGamePage'
              examples:
                example:
                  $ref: '#/components/examples/AssessedGamePage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/players/{player_id}/head-to-head/:
    get:
      operationId: get_head_to_head
      summary: Compare me with a friend over the closed tournaments that ranked us
        both, latest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HeadToHead'
              examples:
                example:
                  $ref: '#/components/examples/HeadToHead'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/players/{player_id}/history/:
    get:
      operationId: list_history
      summary: List the games behind a player's totals, latest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: scoring
        in: query
        required: false
        description: '`win` lists Klondike games.'
        schema:
          allOf:
          - $ref: '#/components/schemas/HistoryScoring'
          default: vegas
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastGamePage'
              examples:
                example:
                  $ref: '#/components/examples/PastGamePage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/players/{player_id}/rename/:
    post:
      operationId: rename_player
      summary: Give a player another name, and if need be another username
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - moderation
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RenameBody'
            examples:
              example:
                $ref: '#/components/examples/RenameBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/players/{player_id}/results/:
    get:
      operationId: list_player_results
      summary: List where a player finished in the closed tournaments that I may see,
        duels aside, latest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerResultPage'
              examples:
                example:
                  $ref: '#/components/examples/PlayerResultPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/players/{player_id}/suspension/:
    post:
      operationId: suspend_player
      summary: Suspend a player
      description: |-
        Their results stay, under the name Suspended player.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - moderation
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SuspendBody'
            examples:
              example:
                $ref: '#/components/examples/SuspendBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: lift_suspension
      summary: Lift a suspension
      description: |-
        Their names and tokens come back.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - moderation
      parameters:
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/ratings/:
    get:
      operationId: list_ratings
      summary: List every rated player, highest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - people
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: friends
        in: query
        required: false
        description: Only me and my friends, ranked among ourselves.
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingList'
              examples:
                example:
                  $ref: '#/components/examples/RatingList'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/replays/:
    post:
      operationId: replay
      summary: Play moves on any deal and see the position with every card shown
      description: |-
        Nothing is stored.

        Rate limit: 1,200 replays in 1 min.
      tags:
      - games
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayBody'
            examples:
              example:
                $ref: '#/components/examples/ReplayBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Position'
              examples:
                example:
                  $ref: '#/components/examples/Position'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/illegal_move'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/reports/:
    get:
      operationId: list_reports
      summary: As staff or an app, read the queue, oldest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - moderation
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        schema:
          allOf:
          - $ref: '#/components/schemas/ReportStatus'
          default: open
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportPage'
              examples:
                example:
                  $ref: '#/components/examples/ReportPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: create_report
      summary: Report a player or a tournament to the staff
      description: 'Rate limit: 30 reports in 60 min.'
      tags:
      - moderation
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportBody'
            examples:
              example:
                $ref: '#/components/examples/ReportBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                example:
                  $ref: '#/components/examples/Report'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/reports/{report_id}/dismiss/:
    post:
      operationId: dismiss_report
      summary: Take a report out of the queue without acting on it
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - moderation
      parameters:
      - name: report_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b0e7c14-93af-4d28-b6e1-0c7f2a8d9e43
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
              examples:
                example:
                  $ref: '#/components/examples/Report'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/schema/:
    get:
      operationId: get_schema
      summary: Read this API's OpenAPI description
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - schema
      parameters:
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                type: object
              examples:
                example:
                  $ref: '#/components/examples/get_schema'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security: []
  /api/v1/series/:
    get:
      operationId: list_series
      summary: List the series that I may see, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: mine
        in: query
        required: false
        description: Only those I organize or am a member of.
        schema:
          type: boolean
          default: false
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeriesPage'
              examples:
                example:
                  $ref: '#/components/examples/SeriesPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: create_series
      summary: 'Start a series: by default one secret deal a day, from now, with me
        as its first member'
      description: 'Rate limit: 120 new tournaments in 60 min.'
      tags:
      - series
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesBody'
            examples:
              example:
                $ref: '#/components/examples/SeriesBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
          links:
            get_series:
              operationId: get_series
              parameters:
                series_id: $response.body#/id
            edit_series:
              operationId: edit_series
              parameters:
                series_id: $response.body#/id
            get_series_calendar:
              operationId: get_series_calendar
              parameters:
                series_id: $response.body#/id
            end_series:
              operationId: end_series
              parameters:
                series_id: $response.body#/id
            add_member:
              operationId: add_member
              parameters:
                series_id: $response.body#/id
            replace_series_code:
              operationId: replace_series_code
              parameters:
                series_id: $response.body#/id
            set_series_listing:
              operationId: set_series_listing
              parameters:
                series_id: $response.body#/id
            list_members:
              operationId: list_members
              parameters:
                series_id: $response.body#/id
            join_series:
              operationId: join_series
              parameters:
                series_id: $response.body#/id
            remove_member:
              operationId: remove_member
              parameters:
                series_id: $response.body#/id
                player_id: $response.body#/organizer/id
            leave_series:
              operationId: leave_series
              parameters:
                series_id: $response.body#/id
            list_occurrences:
              operationId: list_occurrences
              parameters:
                series_id: $response.body#/id
            pause_series:
              operationId: pause_series
              parameters:
                series_id: $response.body#/id
            resume_series:
              operationId: resume_series
              parameters:
                series_id: $response.body#/id
            list_series_rulings:
              operationId: list_series_rulings
              parameters:
                series_id: $response.body#/id
            list_seasons:
              operationId: list_seasons
              parameters:
                series_id: $response.body#/id
            get_season_table:
              operationId: get_season_table
              parameters:
                series_id: $response.body#/id
            preview_series_invite:
              operationId: preview_series_invite
              parameters:
                code: $response.body#/invite_code
            accept_series_invite:
              operationId: accept_series_invite
              parameters:
                code: $response.body#/invite_code
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/:
    get:
      operationId: get_series
      summary: Read a series
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    patch:
      operationId: edit_series
      summary: Change its schedule or terms
      description: |-
        Tournaments that have opened keep theirs.

        Rate limit: 120 new tournaments in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeriesPatch'
            examples:
              example:
                $ref: '#/components/examples/SeriesPatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/calendar.ics:
    get:
      operationId: get_series_calendar
      summary: Read the recent and coming rounds as an iCalendar feed, to subscribe
        to
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: key
        in: query
        required: false
        description: As in `calendar_url`, in place of a token.
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9a-f]{32}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/calendar:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/get_series_calendar'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/series/{series_id}/end/:
    post:
      operationId: end_series
      summary: End it for good
      description: |-
        A tournament that is open runs to its end and counts.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/invitations/:
    post:
      operationId: add_member
      summary: As its organizer, make a friend a member
      description: |-
        200 if they were already.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UsernameBody'
            examples:
              example:
                $ref: '#/components/examples/UsernameBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/invite-code/:
    post:
      operationId: replace_series_code
      summary: Replace the invite code of a series
      description: |-
        The old one and its link stop working.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/listing/:
    post:
      operationId: set_series_listing
      summary: Feature a public series with its rounds, or take them off the public
        list
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - moderation
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListingBody'
            examples:
              example:
                $ref: '#/components/examples/ListingBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/members/:
    get:
      operationId: list_members
      summary: List the members of a series, in the order they joined
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberPage'
              examples:
                example:
                  $ref: '#/components/examples/MemberPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: join_series
      summary: Join a series that I can see, to be entered and told each time
      description: |-
        200 if I had already.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/members/{player_id}/:
    delete:
      operationId: remove_member
      summary: Remove a member, who then cannot join again
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/members/me/:
    delete:
      operationId: leave_series
      summary: Leave a series
      description: |-
        My results stay in its table.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/occurrences/:
    get:
      operationId: list_occurrences
      summary: List those of its tournaments that I may see, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              examples:
                example:
                  $ref: '#/components/examples/TournamentPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/series/{series_id}/pause/:
    post:
      operationId: pause_series
      summary: Open no more tournaments until it is resumed
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/resume/:
    post:
      operationId: resume_series
      summary: Carry on from the current occurrence
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/rulings/:
    get:
      operationId: list_series_rulings
      summary: Read the audit log of a series, newest first
      description: |-
        Each of its tournaments has a log of its own.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingPage'
              examples:
                example:
                  $ref: '#/components/examples/RulingPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/series/{series_id}/seasons/:
    get:
      operationId: list_seasons
      summary: List the seasons with their winners, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonPage'
              examples:
                example:
                  $ref: '#/components/examples/SeasonPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/series/{series_id}/table/:
    get:
      operationId: get_season_table
      summary: 'Read a season''s table: points summed over the closed tournaments,
        a missed one counting as no cards'
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: series_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: around
        in: query
        required: false
        description: Centre the page on my row.
        schema:
          allOf:
          - $ref: '#/components/schemas/StandingsAround'
      - name: friends
        in: query
        required: false
        description: Only my friends and me, with our ranks in the field.
        schema:
          type: boolean
          default: false
      - name: metadata
        in: query
        required: false
        description: Give each row its player's `metadata`.
        schema:
          type: boolean
          default: false
      - name: season
        in: query
        required: false
        description: By default, the latest.
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
      - name: group
        in: query
        required: false
        description: Only this, of a league.
        schema:
          type: integer
          maximum: 1000000
          minimum: 1
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeasonTable'
              examples:
                example:
                  $ref: '#/components/examples/SeasonTable'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/series/invites/{code}/:
    get:
      operationId: preview_series_invite
      summary: See which series a code invites me to, without joining
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - series
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
        example: 7K3QW-9XDM2
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: accept_series_invite
      summary: Join a series by code, typed in any case, and enter its open tournament
      description: |-
        200 if I had already.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - series
      parameters:
      - name: code
        in: path
        required: true
        schema:
          type: string
          minLength: 1
        example: 7K3QW-9XDM2
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Series'
              examples:
                example:
                  $ref: '#/components/examples/Series'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/:
    get:
      operationId: list_tournaments
      summary: List the tournaments that I may see, newest first
      description: |-
        Duels and competitions have lists of their own.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - tournaments
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/TournamentStatus'
      - name: visibility
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Visibility'
      - name: mine
        in: query
        required: false
        description: Only those I organize, entered or am invited to.
        schema:
          type: boolean
          default: false
      - name: featured
        in: query
        required: false
        description: Only public ones that staff made or featured.
        schema:
          type: boolean
          default: false
      - name: role
        in: query
        required: false
        description: Only those in which I have this part.
        schema:
          allOf:
          - $ref: '#/components/schemas/TournamentsRole'
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentPage'
              examples:
                example:
                  $ref: '#/components/examples/TournamentPage'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: create_tournament
      summary: Organize a tournament
      description: |-
        The organizer joins like anyone else.

        Rate limit: 120 new tournaments in 60 min.
      tags:
      - tournaments
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TournamentBody'
            examples:
              example:
                $ref: '#/components/examples/TournamentBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
          links:
            preview_invite:
              operationId: preview_invite
              parameters:
                code: $response.body#/invite_code
            accept_invite:
              operationId: accept_invite
              parameters:
                code: $response.body#/invite_code
            get_tournament:
              operationId: get_tournament
              parameters:
                tournament_id: $response.body#/id
            edit_tournament:
              operationId: edit_tournament
              parameters:
                tournament_id: $response.body#/id
            list_announcements:
              operationId: list_announcements
              parameters:
                tournament_id: $response.body#/id
            announce:
              operationId: announce
              parameters:
                tournament_id: $response.body#/id
            get_archive:
              operationId: get_archive
              parameters:
                tournament_id: $response.body#/id
            get_calendar:
              operationId: get_calendar
              parameters:
                tournament_id: $response.body#/id
            cancel_tournament:
              operationId: cancel_tournament
              parameters:
                tournament_id: $response.body#/id
            close_tournament:
              operationId: close_tournament
              parameters:
                tournament_id: $response.body#/id
            list_co_organizers:
              operationId: list_co_organizers
              parameters:
                tournament_id: $response.body#/id
            set_co_organizers:
              operationId: set_co_organizers
              parameters:
                tournament_id: $response.body#/id
            list_deals:
              operationId: list_deals
              parameters:
                tournament_id: $response.body#/id
            get_deal:
              operationId: get_deal
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            start_game:
              operationId: start_game
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            start_late_game:
              operationId: start_late_game
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            void_deal:
              operationId: void_deal
              parameters:
                tournament_id: $response.body#/id
                number: '1'
            enter_players:
              operationId: enter_players
              parameters:
                tournament_id: $response.body#/id
            export_entrants_csv:
              operationId: export_entrants_csv
              parameters:
                tournament_id: $response.body#/id
            export_entrants_xlsx:
              operationId: export_entrants_xlsx
              parameters:
                tournament_id: $response.body#/id
            list_entries:
              operationId: list_entries
              parameters:
                tournament_id: $response.body#/id
            join_tournament:
              operationId: join_tournament
              parameters:
                tournament_id: $response.body#/id
            remove_player:
              operationId: remove_player
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            disqualify:
              operationId: disqualify
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            grant_attempt:
              operationId: grant_attempt
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            grant_time:
              operationId: grant_time
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            reissue_link:
              operationId: reissue_link
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            issue_recovery_link:
              operationId: issue_recovery_link
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            reinstate:
              operationId: reinstate
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            set_team:
              operationId: set_team
              parameters:
                tournament_id: $response.body#/id
                player_id: $response.body#/organizer/id
            choose_team:
              operationId: choose_team
              parameters:
                tournament_id: $response.body#/id
            withdraw:
              operationId: withdraw
              parameters:
                tournament_id: $response.body#/id
            set_ready:
              operationId: set_ready
              parameters:
                tournament_id: $response.body#/id
            unset_ready:
              operationId: unset_ready
              parameters:
                tournament_id: $response.body#/id
            extend_tournament:
              operationId: extend_tournament
              parameters:
                tournament_id: $response.body#/id
            list_flags:
              operationId: list_flags
              parameters:
                tournament_id: $response.body#/id
            list_tournament_games:
              operationId: list_tournament_games
              parameters:
                tournament_id: $response.body#/id
            import_entrants:
              operationId: import_entrants
              parameters:
                tournament_id: $response.body#/id
            preview_import:
              operationId: preview_import
              parameters:
                tournament_id: $response.body#/id
            invite_players:
              operationId: invite_players
              parameters:
                tournament_id: $response.body#/id
            replace_invite_code:
              operationId: replace_invite_code
              parameters:
                tournament_id: $response.body#/id
            get_late_placing:
              operationId: get_late_placing
              parameters:
                tournament_id: $response.body#/id
            list_links:
              operationId: list_links
              parameters:
                tournament_id: $response.body#/id
            mail_links:
              operationId: mail_links
              parameters:
                tournament_id: $response.body#/id
            set_listing:
              operationId: set_listing
              parameters:
                tournament_id: $response.body#/id
            list_progress:
              operationId: list_progress
              parameters:
                tournament_id: $response.body#/id
            rematch:
              operationId: rematch
              parameters:
                tournament_id: $response.body#/id
            list_rulings:
              operationId: list_rulings
              parameters:
                tournament_id: $response.body#/id
            get_screen:
              operationId: get_screen
              parameters:
                tournament_id: $response.body#/id
            stream_screen_events:
              operationId: stream_screen_events
              parameters:
                tournament_id: $response.body#/id
            get_standings:
              operationId: get_standings
              parameters:
                tournament_id: $response.body#/id
            export_standings_csv:
              operationId: export_standings_csv
              parameters:
                tournament_id: $response.body#/id
            export_standings_xlsx:
              operationId: export_standings_xlsx
              parameters:
                tournament_id: $response.body#/id
            unlock_standings:
              operationId: unlock_standings
              parameters:
                tournament_id: $response.body#/id
            start_race:
              operationId: start_race
              parameters:
                tournament_id: $response.body#/id
            list_still_playing:
              operationId: list_still_playing
              parameters:
                tournament_id: $response.body#/id
            get_teams:
              operationId: get_teams
              parameters:
                tournament_id: $response.body#/id
            list_verifications:
              operationId: list_verifications
              parameters:
                tournament_id: $response.body#/id
            reverify:
              operationId: reverify
              parameters:
                tournament_id: $response.body#/id
            list_waiting:
              operationId: list_waiting
              parameters:
                tournament_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/:
    get:
      operationId: get_tournament
      summary: Read a tournament
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    patch:
      operationId: edit_tournament
      summary: Change its terms
      description: |-
        Once a game has started, only those that leave the contest fair.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TermsPatch'
            examples:
              example:
                $ref: '#/components/examples/TermsPatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/announcements/:
    get:
      operationId: list_announcements
      summary: List what its organizers and the server have told its players, newest
        first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AnnouncementPage'
              examples:
                example:
                  $ref: '#/components/examples/AnnouncementPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: announce
      summary: As an organizer, tell every entrant something
      description: |-
        It goes to their inboxes, and by mail if they asked.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnnouncementBody'
            examples:
              example:
                $ref: '#/components/examples/AnnouncementBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Announcement'
              examples:
                example:
                  $ref: '#/components/examples/Announcement'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/archive/:
    get:
      operationId: get_archive
      summary: Download a closed tournament as one JSON Lines file, which `vegas verify`
        checks with no server
      description: 'Rate limit: 240 archives in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/jsonl:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/get_archive'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/calendar.ics:
    get:
      operationId: get_calendar
      summary: Download a tournament, or the rounds of a competition, as an iCalendar
        file
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: key
        in: query
        required: false
        description: As in `calendar_url`, in place of a token.
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9a-f]{32}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/calendar:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/get_calendar'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/cancel/:
    post:
      operationId: cancel_tournament
      summary: End it with no results, at any time before it has closed
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/close/:
    post:
      operationId: close_tournament
      summary: Make the deadline now
      description: |-
        It is `closing` until a worker has stored the ranks.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/co-organizers/:
    get:
      operationId: list_co_organizers
      summary: List who else may manage it
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CoOrganizers'
              examples:
                example:
                  $ref: '#/components/examples/CoOrganizers'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    put:
      operationId: set_co_organizers
      summary: Replace the co-organizers
      description: |-
        Only the organizer who made the tournament can.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CoOrganizersBody'
            examples:
              example:
                $ref: '#/components/examples/CoOrganizersBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CoOrganizers'
              examples:
                example:
                  $ref: '#/components/examples/CoOrganizers'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/deals/:
    get:
      operationId: list_deals
      summary: List the deals, with my games and attempts left on each
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ProgressPage'
              examples:
                example:
                  $ref: '#/components/examples/ProgressPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/deals/{number}/:
    get:
      operationId: get_deal
      summary: Read a deal's commitment, and after the close its cards, par and spread
        of results
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TournamentDeal'
              examples:
                example:
                  $ref: '#/components/examples/TournamentDeal'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/deals/{number}/games/:
    post:
      operationId: start_game
      summary: Start a game on a deal, which spends an attempt, or get the one I am
        still playing (200)
      description: 'Rate limit: 1,200 new games in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
          links:
            get_game:
              operationId: get_game
              parameters:
                game_id: $response.body#/id
            get_expert_hint:
              operationId: get_expert_hint
              parameters:
                game_id: $response.body#/id
            finish_game:
              operationId: finish_game
              parameters:
                game_id: $response.body#/id
            get_hint:
              operationId: get_hint
              parameters:
                game_id: $response.body#/id
            send_moves:
              operationId: send_moves
              parameters:
                game_id: $response.body#/id
            review_game:
              operationId: review_game
              parameters:
                game_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered-disqualified'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-no_attempts_left-deal_void-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/deals/{number}/late-games/:
    post:
      operationId: start_late_game
      summary: Play a closed tournament's deal, unranked, or get the late game I am
        still playing (200)
      description: 'Rate limit: 1,200 new games in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                example:
                  $ref: '#/components/examples/Game'
          links:
            get_game:
              operationId: get_game
              parameters:
                game_id: $response.body#/id
            get_expert_hint:
              operationId: get_expert_hint
              parameters:
                game_id: $response.body#/id
            finish_game:
              operationId: finish_game
              parameters:
                game_id: $response.body#/id
            get_hint:
              operationId: get_hint
              parameters:
                game_id: $response.body#/id
            send_moves:
              operationId: send_moves
              parameters:
                game_id: $response.body#/id
            review_game:
              operationId: review_game
              parameters:
                game_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/deals/{number}/void/:
    post:
      operationId: void_deal
      summary: Make a deal count for nobody, for good
      description: |-
        After the close, this issues a new revision of the results.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: number
        in: path
        required: true
        schema:
          type: integer
          minimum: 1
        example: 1
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entrants/:
    post:
      operationId: enter_players
      summary: As an app, enter my players in my tournament or competition
      description: |-
        Those who have entered are passed over.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - apps
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteBody'
            examples:
              example:
                $ref: '#/components/examples/InviteBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entrants.csv:
    get:
      operationId: export_entrants_csv
      summary: Download the entrants as CSV, in a form that imports again
      description: 'Rate limit: 300 downloads in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/export_entrants_csv'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entrants.xlsx:
    get:
      operationId: export_entrants_xlsx
      summary: Download the entrants as a workbook, in a form that imports again
      description: 'Rate limit: 300 downloads in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/export_entrants_xlsx'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/:
    get:
      operationId: list_entries
      summary: List who has joined, in order
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EntryPage'
              examples:
                example:
                  $ref: '#/components/examples/EntryPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
    post:
      operationId: join_tournament
      summary: Join
      description: |-
        200 if I had already, or am `waiting`.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JoinBody'
            examples:
              example:
                $ref: '#/components/examples/JoinBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
          links:
            list_deals:
              operationId: list_deals
              parameters:
                tournament_id: $request.path.tournament_id
            get_deal:
              operationId: get_deal
              parameters:
                tournament_id: $request.path.tournament_id
                number: '1'
            start_game:
              operationId: start_game
              parameters:
                tournament_id: $request.path.tournament_id
                number: '1'
            start_late_game:
              operationId: start_late_game
              parameters:
                tournament_id: $request.path.tournament_id
                number: '1'
            void_deal:
              operationId: void_deal
              parameters:
                tournament_id: $request.path.tournament_id
                number: '1'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_invited-guests_refused-removed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-full-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/:
    delete:
      operationId: remove_player
      summary: Remove an entrant or invitee, who then cannot join again
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/disqualify/:
    post:
      operationId: disqualify
      summary: Take an entrant out of the field
      description: |-
        After the close, this issues a new revision of the results.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuledEntry'
              examples:
                example:
                  $ref: '#/components/examples/RuledEntry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/grant-attempt/:
    post:
      operationId: grant_attempt
      summary: Give an entrant one more attempt at a deal
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GrantAttemptBody'
            examples:
              example:
                $ref: '#/components/examples/GrantAttemptBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuledEntry'
              examples:
                example:
                  $ref: '#/components/examples/RuledEntry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-deal_void-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/grant-time/:
    post:
      operationId: grant_time
      summary: Give an entrant more time for the game being played and each later
        one, never past the deadline
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GrantTimeBody'
            examples:
              example:
                $ref: '#/components/examples/GrantTimeBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuledEntry'
              examples:
                example:
                  $ref: '#/components/examples/RuledEntry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/link/:
    post:
      operationId: reissue_link
      summary: Replace an imported guest's lost link
      description: |-
        If it was spent, their unplayed seat goes to a new guest account.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Slip'
              examples:
                example:
                  $ref: '#/components/examples/Slip'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/recovery-link/:
    post:
      operationId: issue_recovery_link
      summary: Give a guest who has changed device a one-time link back into their
        account
      description: |-
        Their other devices are told.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryLink'
              examples:
                example:
                  $ref: '#/components/examples/RecoveryLink'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/reinstate/:
    post:
      operationId: reinstate
      summary: Undo a disqualification or a removal
      description: |-
        After the close, this issues a new revision of the results.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuledEntry'
              examples:
                example:
                  $ref: '#/components/examples/RuledEntry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open-full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/{player_id}/team/:
    post:
      operationId: set_team
      summary: Move an entrant to another team or division, even after they have played
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: player_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SetTeamBody'
            examples:
              example:
                $ref: '#/components/examples/SetTeamBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuledEntry'
              examples:
                example:
                  $ref: '#/components/examples/RuledEntry'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/me/:
    patch:
      operationId: choose_team
      summary: Change my team or division, until I start a game
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LabelsPatch'
            examples:
              example:
                $ref: '#/components/examples/LabelsPatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: withdraw
      summary: Withdraw before starting a game, leave the waiting list, or decline
        an invitation
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-already_started'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/entries/me/ready/:
    post:
      operationId: set_ready
      summary: Say that I am ready for this race
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered-disqualified'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: unset_ready
      summary: Say that I am not ready after all
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered-disqualified'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/extend/:
    post:
      operationId: extend_tournament
      summary: Move the deadline later
      description: |-
        Running games get the new one, and finished games stay finished.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ExtendBody'
            examples:
              example:
                $ref: '#/components/examples/ExtendBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/flags/:
    get:
      operationId: list_flags
      summary: List a closed tournament's fair-play flags
      description: |-
        They prove nothing and change no result.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: verdict
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/Verdict'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flags'
              examples:
                example:
                  $ref: '#/components/examples/Flags'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/flags/{flag_id}/review/:
    post:
      operationId: review_flag
      summary: Record a verdict on a flag
      description: |-
        Upholding one does not disqualify.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: flag_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewFlagBody'
            examples:
              example:
                $ref: '#/components/examples/ReviewFlagBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Flag'
              examples:
                example:
                  $ref: '#/components/examples/Flag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/games/:
    get:
      operationId: list_tournament_games
      summary: List everyone's games, once it has closed
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: player
        in: query
        required: false
        schema:
          type: string
          format: uuid
      - name: deal
        in: query
        required: false
        schema:
          type: integer
          maximum: 100
          minimum: 1
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AttemptPage'
              examples:
                example:
                  $ref: '#/components/examples/AttemptPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/import/:
    post:
      operationId: import_entrants
      summary: Enter everyone on a list, or with any error nobody
      description: |-
        Sending it again adds nobody.

        Rate limit: 60 uploaded lists in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ImportBody'
            examples:
              example:
                $ref: '#/components/examples/ImportBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
              examples:
                example:
                  $ref: '#/components/examples/Import'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/import/preview/:
    post:
      operationId: preview_import
      summary: See what importing a list would do with each row
      description: |-
        It changes nothing.

        Rate limit: 60 uploaded lists in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EntrantListBody'
            examples:
              example:
                $ref: '#/components/examples/EntrantListBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Import'
              examples:
                example:
                  $ref: '#/components/examples/Import'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/invitations/:
    post:
      operationId: invite_players
      summary: Invite players by username
      description: |-
        They find it in their inbox, and need no code.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InviteBody'
            examples:
              example:
                $ref: '#/components/examples/InviteBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/invite-code/:
    post:
      operationId: replace_invite_code
      summary: Replace the invite code
      description: |-
        The old one and its link stop working.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/late-placing/:
    get:
      operationId: get_late_placing
      summary: See where my finished late games would have placed me
      description: 'Rate limit: 240 late placings in 60 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LatePlacing'
              examples:
                example:
                  $ref: '#/components/examples/LatePlacing'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_finished-not_closed'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/links/:
    get:
      operationId: list_links
      summary: List the imported guests' unspent one-time links
      description: |-
        They are the same each time.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SlipPage'
              examples:
                example:
                  $ref: '#/components/examples/SlipPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/links/mail/:
    post:
      operationId: mail_links
      summary: As staff, mail each imported guest their link, at the address that
        was listed
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MailedLinks'
              examples:
                example:
                  $ref: '#/components/examples/MailedLinks'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/listing/:
    post:
      operationId: set_listing
      summary: Feature a public tournament or competition, or take it off the public
        list
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - moderation
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ListingBody'
            examples:
              example:
                $ref: '#/components/examples/ListingBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/progress/:
    get:
      operationId: list_progress
      summary: List the counts of every game in a watched tournament, most cards first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameProgressPage'
              examples:
                example:
                  $ref: '#/components/examples/GameProgressPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/rematch/:
    post:
      operationId: rematch
      summary: Make the same tournament on fresh deals, with the same people entered
      description: |-
        Whoever asks second gets 200.

        Rate limit: 120 new tournaments in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-not_entered'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_closed-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/rulings/:
    get:
      operationId: list_rulings
      summary: 'Read the audit log, newest first: who did what, when and why'
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulingPage'
              examples:
                example:
                  $ref: '#/components/examples/RulingPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/screen/:
    get:
      operationId: get_screen
      summary: Read what a projector shows
      description: |-
        The standings are those of a spectator who has not entered, whoever asks.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: key
        in: query
        required: false
        description: 'What follows the # in `url`.'
        schema:
          type: string
          minLength: 1
          pattern: ^[0-9a-f]{32}$
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Screen'
              examples:
                example:
                  $ref: '#/components/examples/Screen'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/screen/events/:
    get:
      operationId: stream_screen_events
      summary: Follow a tournament on a projector
      description: |-
        It hears what `stream_events` tells a spectator who has not entered.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/LastEventId'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            text/event-stream:
              schema:
                type: string
              examples:
                example:
                  $ref: '#/components/examples/stream_screen_events'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - screenKey: []
  /api/v1/tournaments/{tournament_id}/standings/:
    get:
      operationId: get_standings
      summary: 'Read the standings: provisional while it runs, counting finished games,
        and final once it has closed'
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: around
        in: query
        required: false
        description: Centre the page on my row.
        schema:
          allOf:
          - $ref: '#/components/schemas/StandingsAround'
      - name: friends
        in: query
        required: false
        description: Only my friends and me, with our ranks in the field.
        schema:
          type: boolean
          default: false
      - name: metadata
        in: query
        required: false
        description: Give each row its player's `metadata`.
        schema:
          type: boolean
          default: false
      - name: division
        in: query
        required: false
        description: Only this division, with ranks of its own.
        schema:
          type: string
          minLength: 1
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              examples:
                example:
                  $ref: '#/components/examples/Standings'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/standings.csv:
    get:
      operationId: export_standings_csv
      summary: Download the standings as CSV, with a column for each deal
      description: 'Rate limit: 300 downloads in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            text/csv:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/export_standings_csv'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/standings.xlsx:
    get:
      operationId: export_standings_xlsx
      summary: Download the standings as a workbook, with a column for each deal
      description: 'Rate limit: 300 downloads in 60 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Content-Disposition:
              $ref: '#/components/headers/Content-Disposition'
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
              examples:
                example:
                  $ref: '#/components/examples/export_standings_xlsx'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/standings/unlock/:
    post:
      operationId: unlock_standings
      summary: As an organizer who has not entered, read hidden standings from now
        on
      description: |-
        I can then never play in it.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/start/:
    post:
      operationId: start_race
      summary: Open a race that waits for its host, five seconds from now
      description: |-
        Asking again changes nothing.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReasonBody'
            examples:
              example:
                $ref: '#/components/examples/ReasonBody'
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Tournament'
              examples:
                example:
                  $ref: '#/components/examples/Tournament'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/still-playing/:
    get:
      operationId: list_still_playing
      summary: As an organizer, list whom closing now would cut short, those in a
        game first
      description: |-
        It shows no score.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StillPlayingPage'
              examples:
                example:
                  $ref: '#/components/examples/StillPlayingPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/not_open'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/teams/:
    get:
      operationId: get_teams
      summary: Rank the teams by the points of their `team_size` best players
      description: |-
        A missing player counts as no cards.

        Rate limit: 6,000 requests in 1 min.
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IfNoneMatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Teams'
              examples:
                example:
                  $ref: '#/components/examples/Teams'
        '304':
          description: Not Modified
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            ETag:
              $ref: '#/components/headers/ETag'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-standings_hidden'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
      - {}
  /api/v1/tournaments/{tournament_id}/verifications/:
    get:
      operationId: list_verifications
      summary: List its re-verifications, newest first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VerificationPage'
              examples:
                example:
                  $ref: '#/components/examples/VerificationPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: reverify
      summary: Replay every stored game, and check the deals and final standings
      description: |-
        If a job is running, this is that one.

        Rate limit: 60 re-verifications in 60 min.
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingBody'
            examples:
              example:
                $ref: '#/components/examples/RulingBody'
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verification'
              examples:
                example:
                  $ref: '#/components/examples/Verification'
          links:
            get_verification:
              operationId: get_verification
              parameters:
                tournament_id: $request.path.tournament_id
                verification_id: $response.body#/id
            list_differences:
              operationId: list_differences
              parameters:
                tournament_id: $request.path.tournament_id
                verification_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/verifications/{verification_id}/:
    get:
      operationId: get_verification
      summary: Read a re-verification's progress
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: verification_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verification'
              examples:
                example:
                  $ref: '#/components/examples/Verification'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/verifications/{verification_id}/differences/:
    get:
      operationId: list_differences
      summary: List what a re-verification could not reproduce
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - organizing
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: verification_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DifferencePage'
              examples:
                example:
                  $ref: '#/components/examples/DifferencePage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/tournaments/{tournament_id}/waiting-list/:
    get:
      operationId: list_waiting
      summary: As an organizer, list who waits for a seat, next first
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - tournaments
      parameters:
      - name: tournament_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WaiterPage'
              examples:
                example:
                  $ref: '#/components/examples/WaiterPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/webhooks/:
    get:
      operationId: list_webhooks
      summary: List my webhook endpoints
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - webhooks
      parameters:
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
              examples:
                example:
                  $ref: '#/components/examples/WebhookPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    post:
      operationId: create_webhook
      summary: Have the events of tournaments that I organize sent to a URL
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - webhooks
      parameters:
      - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhookBody'
            examples:
              example:
                $ref: '#/components/examples/NewWebhookBody'
      responses:
        '201':
          description: Created
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              examples:
                example:
                  $ref: '#/components/examples/WebhookWithSecret'
          links:
            get_webhook:
              operationId: get_webhook
              parameters:
                webhook_id: $response.body#/id
            change_webhook:
              operationId: change_webhook
              parameters:
                webhook_id: $response.body#/id
            delete_webhook:
              operationId: delete_webhook
              parameters:
                webhook_id: $response.body#/id
            list_deliveries:
              operationId: list_deliveries
              parameters:
                webhook_id: $response.body#/id
            rotate_webhook_secret:
              operationId: rotate_webhook_secret
              parameters:
                webhook_id: $response.body#/id
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended-guests_refused'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict-key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/webhooks/{webhook_id}/:
    get:
      operationId: get_webhook
      summary: Read an endpoint
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                example:
                  $ref: '#/components/examples/Webhook'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    patch:
      operationId: change_webhook
      summary: Change an endpoint's URL or events, or turn it off or on
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChangeWebhookPatch'
            examples:
              example:
                $ref: '#/components/examples/ChangeWebhookPatch'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
              examples:
                example:
                  $ref: '#/components/examples/Webhook'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
    delete:
      operationId: delete_webhook
      summary: Delete an endpoint and its deliveries
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '204':
          description: No Content
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/webhooks/{webhook_id}/deliveries/:
    get:
      operationId: list_deliveries
      summary: List what an endpoint was sent or is owed, newest first, with each
        attempt
      description: 'Rate limit: 6,000 requests in 1 min.'
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      - name: limit
        in: query
        required: false
        description: Clamped to 200.
        schema:
          type: integer
          minimum: 1
          default: 50
      - name: cursor
        in: query
        required: false
        description: Follow `next` instead of setting this.
        schema:
          type: string
          minLength: 1
          maxLength: 1000
      - name: status
        in: query
        required: false
        schema:
          $ref: '#/components/schemas/DeliveryStatus'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
              examples:
                example:
                  $ref: '#/components/examples/DeliveryPage'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/webhooks/{webhook_id}/deliveries/{delivery_id}/resend/:
    post:
      operationId: resend_delivery
      summary: Send a delivery again, with the same id and payload
      description: 'Rate limit: 1,200 changes in 60 min.'
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      - name: delivery_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      responses:
        '202':
          description: Accepted
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Delivery'
              examples:
                example:
                  $ref: '#/components/examples/Delivery'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/conflict'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
  /api/v1/webhooks/{webhook_id}/secret/:
    post:
      operationId: rotate_webhook_secret
      summary: Replace the secret
      description: |-
        The old one signs too for 24 hours.

        Rate limit: 1,200 changes in 60 min.
      tags:
      - webhooks
      parameters:
      - name: webhook_id
        in: path
        required: true
        schema:
          type: string
          format: uuid
        example: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
      - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: OK
          headers:
            X-Request-ID:
              $ref: '#/components/headers/X-Request-ID'
            X-Server-Time:
              $ref: '#/components/headers/X-Server-Time'
            RateLimit-Limit:
              $ref: '#/components/headers/RateLimit-Limit'
            RateLimit-Remaining:
              $ref: '#/components/headers/RateLimit-Remaining'
            RateLimit-Reset:
              $ref: '#/components/headers/RateLimit-Reset'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookWithSecret'
              examples:
                example:
                  $ref: '#/components/examples/WebhookWithSecret'
        '400':
          $ref: '#/components/responses/invalid'
        '401':
          $ref: '#/components/responses/unauthenticated'
        '403':
          $ref: '#/components/responses/forbidden-suspended'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/key_reused'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '429':
          $ref: '#/components/responses/throttled'
        '500':
          $ref: '#/components/responses/server_error'
        '503':
          $ref: '#/components/responses/unavailable'
      security:
      - token: []
components:
  examples:
    already_started:
      value:
        status: 409
        title: Conflict
        code: already_started
        detail: This would be unfair now that a game has started.
    conflict:
      value:
        status: 409
        title: Conflict
        code: conflict
        detail: The present state does not allow this.
    deal_void:
      value:
        status: 409
        title: Conflict
        code: deal_void
        detail: An organizer voided the deal.
    disqualified:
      value:
        status: 403
        title: Forbidden
        code: disqualified
        detail: The caller is disqualified.
    forbidden:
      value:
        status: 403
        title: Forbidden
        code: forbidden
        detail: The caller may not do this.
    full:
      value:
        status: 409
        title: Conflict
        code: full
        detail: The tournament has `max_players` entrants.
    game_finished:
      value:
        status: 409
        title: Conflict
        code: game_finished
        detail: The game has ended.
    guests_refused:
      value:
        status: 403
        title: Forbidden
        code: guests_refused
        detail: This needs a full account.
    illegal_move:
      value:
        status: 422
        title: Unprocessable Entity
        code: illegal_move
        detail: A move breaks the rules. Those before it stay played.
        move_index: 1
        move: AS>F
        reason: not_available
    invalid:
      value:
        status: 400
        title: Bad Request
        code: invalid
        detail: The request is malformed. `errors` names the fields.
        errors:
          limit:
          - A valid integer is required.
    key_reused:
      value:
        status: 409
        title: Conflict
        code: key_reused
        detail: The `Idempotency-Key` was used for a different request.
    no_attempts_left:
      value:
        status: 409
        title: Conflict
        code: no_attempts_left
        detail: Every attempt at the deal is spent.
    not_closed:
      value:
        status: 409
        title: Conflict
        code: not_closed
        detail: This waits until the tournament closes.
    not_entered:
      value:
        status: 403
        title: Forbidden
        code: not_entered
        detail: The caller has not joined the tournament.
    not_finished:
      value:
        status: 409
        title: Conflict
        code: not_finished
        detail: The game has not ended.
    not_found:
      value:
        status: 404
        title: Not Found
        code: not_found
        detail: Absent, or not the caller's to see.
    not_invited:
      value:
        status: 403
        title: Forbidden
        code: not_invited
        detail: The tournament is limited to its list of players.
    not_open:
      value:
        status: 409
        title: Conflict
        code: not_open
        detail: The tournament is not open for this.
    out_of_step:
      value:
        status: 409
        title: Conflict
        code: out_of_step
        detail: '`at` and the moves disagree with the log. Resume from `game`.'
    preparing:
      value:
        status: 409
        title: Conflict
        code: preparing
        detail: Deals are still being chosen. Try again after `Retry-After`.
    removed:
      value:
        status: 403
        title: Forbidden
        code: removed
        detail: An organizer removed the caller from the tournament.
    server_error:
      value:
        status: 500
        title: Internal Server Error
        code: server_error
        detail: A fault of the server. Quote the `X-Request-ID`.
    standings_hidden:
      value:
        status: 403
        title: Forbidden
        code: standings_hidden
        detail: The caller may not see the standings yet.
    suspended:
      value:
        status: 403
        title: Forbidden
        code: suspended
        detail: The account is suspended. `detail` says why, and until when.
    throttled:
      value:
        status: 429
        title: Too Many Requests
        code: throttled
        detail: Over a rate limit. Try again after `Retry-After`.
    too_large:
      value:
        status: 413
        title: Request Entity Too Large
        code: too_large
        detail: The body is over the size limit.
    unauthenticated:
      value:
        status: 401
        title: Unauthorized
        code: unauthenticated
        detail: No token, a bad token or a wrong password.
    unavailable:
      value:
        status: 503
        title: Service Unavailable
        code: unavailable
        detail: The database is out of reach. Try again after `Retry-After`.
    unsupported_media_type:
      value:
        status: 415
        title: Unsupported Media Type
        code: unsupported_media_type
        detail: The body is not `application/json`.
    AppPlayerPage:
      value:
        results:
        - user_id: '1042'
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          metadata: {}
          active: false
        next: null
    AppSignInBody:
      value:
        user_id: '42'
        name: Zoë
    Session:
      value:
        token: vegas_EXAMPLE
        user:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
          email: zoe@example.org
          gets_mail: false
          staff: false
          metadata: {}
    GuestBody:
      value:
        name: Zoë
    LinkBody:
      value:
        code: CODE-FROM-THE-LINK
    LinkSession:
      value:
        token: vegas_EXAMPLE
        user:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
          email: zoe@example.org
          gets_mail: false
          staff: false
          metadata: {}
        tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
    LinkPreview:
      value:
        name: Zoë
        tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
        tournament_name: Friday night
        recovery: true
    LoginBody:
      value:
        username: zoe
        password: correct horse battery
    ConfirmMailBody:
      value:
        code: CODE-FROM-THE-LINK
    PasswordResetBody:
      value:
        email: zoe@example.org
    ConfirmResetBody:
      value:
        code: CODE-FROM-THE-LINK
        password: correct horse battery
    RegisterBody:
      value:
        username: zoe
        password: correct horse battery
    RelationPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          status: friend
          since: '2030-01-31T19:00:00Z'
        next: null
    UsernameBody:
      value:
        username: max
    Relation:
      value:
        player:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        status: friend
        since: '2030-01-31T19:00:00Z'
    ChallengeBody:
      value:
        seed: friday night
    Tournament:
      value:
        rules:
          draw: 1
          passes: 1
          spaces: kings
          thoughtful: false
          undo: unlimited
          scoring: vegas
        ranking: total
        tiebreak: null
        deal_count: 1
        difficulty: any
        play: live
        attempts: 1
        time_limit: null
        standings: live
        rated: false
        watch: none
        id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
        name: Friday night
        description: Doors open at seven.
        organizer:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        time_zone: UTC
        visibility: private
        max_players: null
        allow_guests: true
        listing: usual
        metadata: {}
        entrant_count: 12
        invited_only: false
        entries_close_at: null
        waiting_list: false
        teams: []
        divisions: []
        team_size: 3
        closed_at: null
        cancel_reason: ''
        caveats: []
        revision: 0
        created_at: '2030-01-31T19:00:00Z'
        entry: entered
        team: null
        division: null
        withdrawn: false
        waiting: null
        invited: false
        organizing: true
        calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
        invite_code: 7K3QW-9XDM2
        invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
        status: open
        start: anytime
        awaiting_start: false
        opens_at: '2030-01-31T19:00:00Z'
        closes_at: '2030-01-31T21:00:00Z'
        closed_early: false
        ranking_explained: 'The running Vegas total: each deal costs $52 and each
          card played home earns $5.'
        secret_deals: true
        commitments:
        - c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
        challenge: false
        duel: false
        competition: null
        series: null
        rematch: null
        rematch_of: null
        ready: false
    CompetitionPage:
      value:
        results:
        - id: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
          name: Club cup
          description: Doors open at seven.
          organizer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          time_zone: UTC
          visibility: private
          max_players: null
          allow_guests: true
          listing: usual
          metadata: {}
          entrant_count: 12
          invited_only: false
          entries_close_at: null
          waiting_list: false
          teams: []
          divisions: []
          team_size: 3
          closed_at: null
          cancel_reason: ''
          caveats: []
          revision: 0
          created_at: '2030-01-31T19:00:00Z'
          entry: entered
          team: null
          division: null
          withdrawn: false
          waiting: null
          invited: false
          organizing: true
          calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
          invite_code: 7K3QW-9XDM2
          status: scheduled
          opens_at: '2030-01-31T19:00:00Z'
          stages:
          - rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            ranking: total
            tiebreak: null
            deal_count: 1
            difficulty: any
            play: live
            attempts: 1
            time_limit: null
            standings: live
            rated: false
            watch: none
            format: field
            open_for: 1800
            pause: 60
            advance: 8
            rounds: null
            group_size: null
            third_place: false
            start: anytime
          outlook:
          - players: 1
            round_count: 1
            seconds: 1
            note: ''
          takes_entries: false
          held: false
          next_at: '2030-01-31T19:00:00Z'
          note: ''
        next: null
    CompetitionBody:
      value:
        stages:
        - format: field
          advance: 8
          open_for: 1800
        - format: knockout
          open_for: 900
        name: Club cup
    Competition:
      value:
        id: 71d3a5c8-0e92-4b67-8f14-a6c2d9e03b57
        name: Club cup
        description: Doors open at seven.
        organizer:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        time_zone: UTC
        visibility: private
        max_players: null
        allow_guests: true
        listing: usual
        metadata: {}
        entrant_count: 12
        invited_only: false
        entries_close_at: null
        waiting_list: false
        teams: []
        divisions: []
        team_size: 3
        closed_at: null
        cancel_reason: ''
        caveats: []
        revision: 0
        created_at: '2030-01-31T19:00:00Z'
        entry: entered
        team: null
        division: null
        withdrawn: false
        waiting: null
        invited: false
        organizing: true
        calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
        invite_code: 7K3QW-9XDM2
        status: scheduled
        opens_at: '2030-01-31T19:00:00Z'
        stages:
        - rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          ranking: total
          tiebreak: null
          deal_count: 1
          difficulty: any
          play: live
          attempts: 1
          time_limit: null
          standings: live
          rated: false
          watch: none
          format: field
          open_for: 1800
          pause: 60
          advance: 8
          rounds: null
          group_size: null
          third_place: false
          start: anytime
        outlook:
        - players: 1
          round_count: 1
          seconds: 1
          note: ''
        takes_entries: false
        held: false
        next_at: '2030-01-31T19:00:00Z'
        note: ''
    CompetitionPatch:
      value:
        name: Club cup
    get_competition_archive:
      value: '{"type":"competition","format":"vegas-archive","version":1,…}'
    ReasonBody:
      value:
        reason: Agreed with the players.
    EntryPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          status: entered
          ready: false
          team: null
          division: null
          withdrawn: false
          joined_at: '2030-01-31T19:00:00Z'
        next: null
    JoinBody:
      value:
        invite_code: 7K3QW-9XDM2
    RoundPage:
      value:
        results:
        - stage: 1
          number: 1
          format: field
          name: Qualifier
          tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          status: open
          opens_at: '2030-01-31T19:00:00Z'
          closes_at: '2030-01-31T21:00:00Z'
          match_count: 1
          matches:
          - slot: 1
            players:
            - id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
              username: zoe
              name: Zoë
              guest: false
              bot: false
            winner: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
            decided_by: points
            cards:
            - 1
          mine:
            slot: 1
            players:
            - id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
              username: zoe
              name: Zoë
              guest: false
              bot: false
            winner: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
            decided_by: points
            cards:
            - 1
        next: null
    SeedsBody:
      value:
        players:
        - 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
    AwardBody:
      value:
        winner: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
        reason: Their phone died.
    MatchPage:
      value:
        results:
        - slot: 1
          players:
          - id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          winner: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          decided_by: points
          cards:
          - 1
        next: null
    StageTable:
      value:
        me:
          rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          seed: 1
          group: 1
          points: -47
          tiebreak: null
          withdrawn: false
        results:
        - rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          seed: 1
          group: 1
          points: -47
          tiebreak: null
          withdrawn: false
        next: null
    Standings:
      value:
        final: false
        as_of: '2030-01-31T19:00:00Z'
        revision: 0
        field: 12
        me:
          rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          team: null
          division: null
          points: -47
          scores:
          - -47
          cards:
          - 1
        results:
        - rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          team: null
          division: null
          points: -47
          scores:
          - -47
          cards:
          - 1
        next: null
    StartRoundBody:
      value:
        reason: Everyone is back.
    DuelPage:
      value:
        results:
        - tournament:
            rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            ranking: total
            tiebreak: null
            deal_count: 1
            difficulty: any
            play: live
            attempts: 1
            time_limit: null
            standings: live
            rated: false
            watch: none
            id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            name: Friday night
            description: Doors open at seven.
            organizer:
              id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
              username: zoe
              name: Zoë
              guest: false
              bot: false
            time_zone: UTC
            visibility: private
            max_players: null
            allow_guests: true
            listing: usual
            metadata: {}
            entrant_count: 12
            invited_only: false
            entries_close_at: null
            waiting_list: false
            teams: []
            divisions: []
            team_size: 3
            closed_at: null
            cancel_reason: ''
            caveats: []
            revision: 0
            created_at: '2030-01-31T19:00:00Z'
            entry: entered
            team: null
            division: null
            withdrawn: false
            waiting: null
            invited: false
            organizing: true
            calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
            invite_code: 7K3QW-9XDM2
            invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
            status: open
            start: anytime
            awaiting_start: false
            opens_at: '2030-01-31T19:00:00Z'
            closes_at: '2030-01-31T21:00:00Z'
            closed_early: false
            ranking_explained: 'The running Vegas total: each deal costs $52 and each
              card played home earns $5.'
            secret_deals: true
            commitments:
            - c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
            challenge: false
            duel: false
            competition: null
            series: null
            rematch: null
            rematch_of: null
            ready: false
          game:
            rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            cards: 1
            score: -47
            move_count: 9
            id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
            status: playing
            kind: tournament
            tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            deal_number: 1
            started_at: '2030-01-31T19:00:00Z'
            deadline: '2030-01-31T21:00:00Z'
            finished_at: null
            hints: 0
            board:
              tableau:
              - down: []
                up:
                - 5C
              - down:
                - null
                up:
                - 8C
              - down:
                - null
                - null
                up:
                - QH
              - down:
                - null
                - null
                - null
                up:
                - 4H
              - down:
                - null
                - null
                - null
                - null
                up:
                - 3C
              - down:
                - null
                - null
                - null
                - null
                - null
                up:
                - 7H
              - down:
                - null
                - null
                - null
                - null
                - null
                - null
                up:
                - 9H
              foundations:
              - - AH
              - []
              - []
              - []
              waste:
              - 9C
              - KD
              - TS
              - 5S
              - 7S
              - 5D
              - KC
              stock:
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
              - null
            won: false
            dead: false
            redeals_left: 0
            legal_moves:
            - D
            - 8C>7
            - 4H>1
            - 3C>4
            - 7H>2
            - U
            deal:
              commitment: c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
            moves: D D D D D D D D AH>F
          rival:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          rival_game:
            rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            cards: 1
            score: -47
            move_count: 9
            id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
            status: playing
            kind: tournament
            tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            deal_number: 1
            started_at: '2030-01-31T19:00:00Z'
            deadline: '2030-01-31T21:00:00Z'
            finished_at: null
            hints: 0
          outcome: won
          rating_change: 12
        next: null
    DuelBody:
      value:
        rules: vegas
        opponent: live
    Duel:
      value:
        tournament:
          rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          ranking: total
          tiebreak: null
          deal_count: 1
          difficulty: any
          play: live
          attempts: 1
          time_limit: null
          standings: live
          rated: false
          watch: none
          id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          name: Friday night
          description: Doors open at seven.
          organizer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          time_zone: UTC
          visibility: private
          max_players: null
          allow_guests: true
          listing: usual
          metadata: {}
          entrant_count: 12
          invited_only: false
          entries_close_at: null
          waiting_list: false
          teams: []
          divisions: []
          team_size: 3
          closed_at: null
          cancel_reason: ''
          caveats: []
          revision: 0
          created_at: '2030-01-31T19:00:00Z'
          entry: entered
          team: null
          division: null
          withdrawn: false
          waiting: null
          invited: false
          organizing: true
          calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
          invite_code: 7K3QW-9XDM2
          invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
          status: open
          start: anytime
          awaiting_start: false
          opens_at: '2030-01-31T19:00:00Z'
          closes_at: '2030-01-31T21:00:00Z'
          closed_early: false
          ranking_explained: 'The running Vegas total: each deal costs $52 and each
            card played home earns $5.'
          secret_deals: true
          commitments:
          - c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
          challenge: false
          duel: false
          competition: null
          series: null
          rematch: null
          rematch_of: null
          ready: false
        game:
          rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          cards: 1
          score: -47
          move_count: 9
          id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          status: playing
          kind: tournament
          tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          deal_number: 1
          started_at: '2030-01-31T19:00:00Z'
          deadline: '2030-01-31T21:00:00Z'
          finished_at: null
          hints: 0
          board:
            tableau:
            - down: []
              up:
              - 5C
            - down:
              - null
              up:
              - 8C
            - down:
              - null
              - null
              up:
              - QH
            - down:
              - null
              - null
              - null
              up:
              - 4H
            - down:
              - null
              - null
              - null
              - null
              up:
              - 3C
            - down:
              - null
              - null
              - null
              - null
              - null
              up:
              - 7H
            - down:
              - null
              - null
              - null
              - null
              - null
              - null
              up:
              - 9H
            foundations:
            - - AH
            - []
            - []
            - []
            waste:
            - 9C
            - KD
            - TS
            - 5S
            - 7S
            - 5D
            - KC
            stock:
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
          won: false
          dead: false
          redeals_left: 0
          legal_moves:
          - D
          - 8C>7
          - 4H>1
          - 3C>4
          - 7H>2
          - U
          deal:
            commitment: c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
          moves: D D D D D D D D AH>F
        rival:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        rival_game:
          rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          cards: 1
          score: -47
          move_count: 9
          id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          status: playing
          kind: tournament
          tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          deal_number: 1
          started_at: '2030-01-31T19:00:00Z'
          deadline: '2030-01-31T21:00:00Z'
          finished_at: null
          hints: 0
        outcome: won
        rating_change: 12
    stream_events:
      value: |+
        event: ready
        id: 41
        data: {"type":"ready"}

    GameSummaryPage:
      value:
        results:
        - rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          cards: 1
          score: -47
          move_count: 9
          id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          status: playing
          kind: tournament
          tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          deal_number: 1
          started_at: '2030-01-31T19:00:00Z'
          deadline: '2030-01-31T21:00:00Z'
          finished_at: null
          hints: 0
        next: null
    PracticeBody:
      value:
        rules: vegas
        deal:
          seed: friday night
    Game:
      value:
        rules:
          draw: 1
          passes: 1
          spaces: kings
          thoughtful: false
          undo: unlimited
          scoring: vegas
        cards: 1
        score: -47
        move_count: 9
        id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
        status: playing
        kind: tournament
        tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
        deal_number: 1
        started_at: '2030-01-31T19:00:00Z'
        deadline: '2030-01-31T21:00:00Z'
        finished_at: null
        hints: 0
        board:
          tableau:
          - down: []
            up:
            - 5C
          - down:
            - null
            up:
            - 8C
          - down:
            - null
            - null
            up:
            - QH
          - down:
            - null
            - null
            - null
            up:
            - 4H
          - down:
            - null
            - null
            - null
            - null
            up:
            - 3C
          - down:
            - null
            - null
            - null
            - null
            - null
            up:
            - 7H
          - down:
            - null
            - null
            - null
            - null
            - null
            - null
            up:
            - 9H
          foundations:
          - - AH
          - []
          - []
          - []
          waste:
          - 9C
          - KD
          - TS
          - 5S
          - 7S
          - 5D
          - KC
          stock:
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
          - null
        won: false
        dead: false
        redeals_left: 0
        legal_moves:
        - D
        - 8C>7
        - 4H>1
        - 3C>4
        - 7H>2
        - U
        deal:
          commitment: c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
        moves: D D D D D D D D AH>F
    ExpertHint:
      value:
        move: 7H>2
        reason: Move 7H to column 2. It turns a card in column 6.
        best:
          moves: 7H>2
          cards: 11.3
          error: 0.4
        others:
        - moves: 7H>2
          cards: 11.3
          error: 0.4
    Pending:
      value:
        detail: The review is being computed. Ask again.
    FinishBody:
      value:
        at: 9
    Hint:
      value:
        move: 7H>2
        reason: This turns a card, in the deepest column that can.
    MovesBody:
      value:
        at: 0
        moves: D D D D D D D D AH>F
    Review:
      value:
        par:
          cards: 14
          exact: true
          moves: 3C>4 4H>1 6C>6 …
        cards: 1
        left_on_table: 13
        reachable: 9
        exact: true
        turning_points:
        - move_index: 3
          move: D
          before: 14
          after: 9
          lost: 5
          better: 3C>4
          exact: true
        note: Par knows every hidden card, and the player did not.
        accuracy: 87.5
        expected: 8.5
        luck: -6.1
        play: -1.4
        looked: false
        choices:
        - move_index: 3
          played: D
          best: 3C>4
          cost: 1.4
          error: 0.2
          mistake: true
          looked: false
    Inbox:
      value:
        unread: 1
        friend_requests: 1
        results:
        - id: 17.EXAMPLE
          kind: invitation
          tournament:
            id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            name: Friday night
            status: closed
            is_competition: false
          sender:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          result: null
          text: The final starts at nine.
          created_at: '2030-01-31T19:00:00Z'
          read: false
        next: null
    ReadNoticesBody:
      value:
        ids:
        - 17.EXAMPLE
    Unread:
      value:
        unread: 1
    AcceptBody:
      value:
        wait: false
    Me:
      value:
        id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
        username: zoe
        name: Zoë
        guest: false
        bot: false
        email: zoe@example.org
        gets_mail: false
        staff: false
        metadata: {}
    MePatch:
      value:
        name: Zoë
    ClaimAccountBody:
      value:
        username: zoe
        password: correct horse battery
    DeleteAccountBody:
      value:
        password: correct horse battery
    export_me:
      value:
        exported_at: '2030-01-31T19:00:00Z'
        account:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
        games: []
        tournaments: []
    MergeBody:
      value:
        token: vegas_EXAMPLE
    Merge:
      value:
        games: 3
        entries: 1
        left_behind: []
    ChangePasswordBody:
      value:
        current_password: correct horse battery
        new_password: staple hedgehog lantern
    RecoveryPage:
      value:
        results:
        - issuer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          tournament_name: Friday night
          issued_at: '2030-01-31T19:00:00Z'
          used_at: '2030-01-31T19:00:00Z'
        next: null
    TokenPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          created_at: '2030-01-31T19:00:00Z'
          used_at: '2030-01-31T19:00:00Z'
          current: false
        next: null
    ResetTotalBody:
      value:
        at: '2025-01-01T00:00:00Z'
    Profile:
      value:
        games: 24
        wins: 1
        break_even_rate: 0.125
        best_score: 208
        total: -376
        player:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        joined_at: '2030-01-31T19:00:00Z'
        relation: friend
        pending: 1
        since_reset: null
        klondike:
          games: 1
          wins: 1
        rating:
          rank: 1
          rating: 1048
          change: 12
          events: 1
          mu: 27.4
          sigma: 5.2
        duel_rating:
          rating: 1
          change: 12
          duels: 1
          mu: 27.4
          sigma: 5.2
    AssessedGamePage:
      value:
        results:
        - game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          finished_at: '2030-01-31T19:12:05Z'
          accuracy: 87.5
        next: null
    HeadToHead:
      value:
        wins: 1
        losses: 1
        ties: 1
        results:
        - rank: 1
          field: 12
          points: -47
          tournament:
            id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            name: Friday night
            status: closed
            is_competition: false
          closed_at: '2030-01-31T19:00:00Z'
          rating_change: 12
          their_rank: 2
          their_points: -52
        next: null
    PastGamePage:
      value:
        results:
        - game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          kind: tournament
          tournament:
            id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            name: Friday night
            status: closed
            is_competition: false
          finished_at: '2030-01-31T19:12:05Z'
          cards: 1
          score: -47
          ruling: null
          counted: true
        next: null
    RenameBody:
      value:
        name: Zoë
    PlayerResultPage:
      value:
        results:
        - rank: 1
          field: 12
          points: -47
          tournament:
            id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            name: Friday night
            status: closed
            is_competition: false
          closed_at: '2030-01-31T19:00:00Z'
          rating_change: 12
        next: null
    SuspendBody:
      value:
        reason: Their phone died.
    RatingList:
      value:
        results:
        - rank: 1
          rating: 1048
          change: 12
          events: 1
          mu: 27.4
          sigma: 5.2
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
        next: null
        me:
          rank: 1
          rating: 1048
          change: 12
          events: 1
          mu: 27.4
          sigma: 5.2
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
    ReplayBody:
      value:
        deal:
          seed: friday night
        moves: D D D D D D D D AH>F
    Position:
      value:
        rules:
          draw: 1
          passes: 1
          spaces: kings
          thoughtful: false
          undo: unlimited
          scoring: vegas
        cards: 1
        score: -47
        move_count: 9
        board:
          tableau:
          - down: []
            up:
            - 5C
          - down:
            - 8S
            up:
            - 8C
          - down:
            - 2D
            - 9S
            up:
            - QH
          - down:
            - JH
            - 6S
            - 3H
            up:
            - 4H
          - down:
            - 6H
            - 2H
            - 2C
            - 6C
            up:
            - 3C
          - down:
            - 7C
            - JD
            - 3S
            - AD
            - KS
            up:
            - 7H
          - down:
            - 7D
            - 4S
            - 4C
            - 6D
            - 8D
            - 2S
            up:
            - 9H
          foundations:
          - - AH
          - []
          - []
          - []
          waste:
          - 9C
          - KD
          - TS
          - 5S
          - 7S
          - 5D
          - KC
          stock:
          - QS
          - JS
          - 3D
          - 9D
          - QC
          - TD
          - 5H
          - 4D
          - TC
          - 8H
          - JC
          - KH
          - TH
          - AC
          - QD
          - AS
        won: false
        dead: false
        redeals_left: 0
        legal_moves:
        - D
        - 8C>7
        - 4H>1
        - 3C>4
        - 7H>2
        - U
    ReportPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          reporter:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          tournament: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          reason: Their phone died.
          status: open
          created_at: '2030-01-31T19:00:00Z'
        next: null
    ReportBody:
      value:
        player: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
        reason: The name is an insult.
    Report:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        reporter:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        player:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        tournament: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        reason: Their phone died.
        status: open
        created_at: '2030-01-31T19:00:00Z'
    get_schema:
      value:
        openapi: 3.1.0
        info:
          title: Vegas
          version: '1'
        paths: {}
    SeriesPage:
      value:
        results:
        - rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          ranking: total
          tiebreak: null
          deal_count: 1
          difficulty: any
          play: live
          attempts: 1
          time_limit: null
          standings: live
          rated: false
          watch: none
          id: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
          name: Friday league
          description: Doors open at seven.
          organizer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          time_zone: UTC
          visibility: private
          max_players: null
          allow_guests: true
          listing: usual
          metadata: {}
          status: running
          daily: false
          schedule: weekly
          starts_at: '2030-01-31T19:00:00Z'
          open_for: null
          best_of: null
          close_when_done: false
          season: none
          season_number: 1
          league:
            group_size: 1
            promote: 1
          members_invite: false
          current: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          next_at: '2030-02-07T19:00:00Z'
          member_count: 1
          created_at: '2030-01-31T19:00:00Z'
          member: false
          organizing: true
          calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
          invite_code: 7K3QW-9XDM2
        next: null
    SeriesBody:
      value:
        name: Friday league
        rules: vegas3
        schedule: weekly
    Series:
      value:
        rules:
          draw: 1
          passes: 1
          spaces: kings
          thoughtful: false
          undo: unlimited
          scoring: vegas
        ranking: total
        tiebreak: null
        deal_count: 1
        difficulty: any
        play: live
        attempts: 1
        time_limit: null
        standings: live
        rated: false
        watch: none
        id: e81c57a3-90b6-4f2d-8a14-c3d95e7f026b
        name: Friday league
        description: Doors open at seven.
        organizer:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        time_zone: UTC
        visibility: private
        max_players: null
        allow_guests: true
        listing: usual
        metadata: {}
        status: running
        daily: false
        schedule: weekly
        starts_at: '2030-01-31T19:00:00Z'
        open_for: null
        best_of: null
        close_when_done: false
        season: none
        season_number: 1
        league:
          group_size: 1
          promote: 1
        members_invite: false
        current: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
        next_at: '2030-02-07T19:00:00Z'
        member_count: 1
        created_at: '2030-01-31T19:00:00Z'
        member: false
        organizing: true
        calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
        invite_code: 7K3QW-9XDM2
    SeriesPatch:
      value:
        best_of: 8
    get_series_calendar:
      value: "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n"
    ListingBody:
      value:
        listing: usual
    MemberPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          joined_at: '2030-01-31T19:00:00Z'
        next: null
    TournamentPage:
      value:
        results:
        - rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          ranking: total
          tiebreak: null
          deal_count: 1
          difficulty: any
          play: live
          attempts: 1
          time_limit: null
          standings: live
          rated: false
          watch: none
          id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          name: Friday night
          description: Doors open at seven.
          organizer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          time_zone: UTC
          visibility: private
          max_players: null
          allow_guests: true
          listing: usual
          metadata: {}
          entrant_count: 12
          invited_only: false
          entries_close_at: null
          waiting_list: false
          teams: []
          divisions: []
          team_size: 3
          closed_at: null
          cancel_reason: ''
          caveats: []
          revision: 0
          created_at: '2030-01-31T19:00:00Z'
          entry: entered
          team: null
          division: null
          withdrawn: false
          waiting: null
          invited: false
          organizing: true
          calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
          invite_code: 7K3QW-9XDM2
          invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
          status: open
          start: anytime
          awaiting_start: false
          opens_at: '2030-01-31T19:00:00Z'
          closes_at: '2030-01-31T21:00:00Z'
          closed_early: false
          ranking_explained: 'The running Vegas total: each deal costs $52 and each
            card played home earns $5.'
          secret_deals: true
          commitments:
          - c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
          challenge: false
          duel: false
          competition: null
          series: null
          rematch: null
          rematch_of: null
          ready: false
        next: null
    RulingPage:
      value:
        results:
        - action: grant_attempt
          actor:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          deal_number: 1
          detail: ''
          changes: ''
          reason: Their phone died.
          created_at: '2030-01-31T19:00:00Z'
        next: null
    SeasonPage:
      value:
        results:
        - number: 1
          starts_at: '2030-01-31T19:00:00Z'
          final: false
          winners:
          - rank: 1
            player:
              id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
              username: zoe
              name: Zoë
              guest: false
              bot: false
            points: -47
            played: 1
            streak: 1
            group: 1
            move: up
        next: null
    SeasonTable:
      value:
        season: 1
        streak: 1
        groups: 1
        occurrences: 1
        best_of: null
        field: 12
        me:
          rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          points: -47
          played: 1
          streak: 1
          group: 1
          move: up
        results:
        - rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          points: -47
          played: 1
          streak: 1
          group: 1
          move: up
        next: null
    TournamentBody:
      value:
        name: Friday night
        closes_at: '2030-01-31T21:00:00Z'
        rules:
          preset: vegas
          undo: safe
        deal_count: 3
    TermsPatch:
      value:
        name: Friday night
    AnnouncementPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          kind: announcement
          sender:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          text: The final starts at nine.
          created_at: '2030-01-31T19:00:00Z'
        next: null
    AnnouncementBody:
      value:
        text: The final starts at nine.
    Announcement:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        kind: announcement
        sender:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        text: The final starts at nine.
        created_at: '2030-01-31T19:00:00Z'
    get_archive:
      value: '{"type":"tournament","format":"vegas-archive","version":1,…}'
    get_calendar:
      value: "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n"
    CoOrganizers:
      value:
        co_organizers:
        - id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
    CoOrganizersBody:
      value:
        co_organizers:
        - max
    ProgressPage:
      value:
        results:
        - number: 1
          commitment: c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
          void: false
          attempts_left: 1
          games:
          - rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            cards: 1
            score: -47
            move_count: 9
            id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
            status: playing
            kind: tournament
            tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            deal_number: 1
            started_at: '2030-01-31T19:00:00Z'
            deadline: '2030-01-31T21:00:00Z'
            finished_at: null
            hints: 0
        next: null
    TournamentDeal:
      value:
        commitment: c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
        number: 1
        void: false
    RulingBody:
      value:
        reason: Their phone died.
    InviteBody:
      value:
        players:
        - max
    export_entrants_csv:
      value: |
        Name,Username,Email,Status
        Zoë,zoe,,entered
    export_entrants_xlsx:
      value: A workbook with the columns Name, Username, Email and Status.
    RuledEntry:
      value:
        player:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        status: entered
        ready: false
        team: null
        division: null
        withdrawn: false
        joined_at: '2030-01-31T19:00:00Z'
        extra_attempts:
          '1': 1
        extra_seconds: 0
    GrantAttemptBody:
      value:
        reason: Their phone died.
        deal: 1
    GrantTimeBody:
      value:
        reason: Their phone died.
        seconds: 300
    Slip:
      value:
        player: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
        name: Zoë
        email: zoe@example.org
        url: https://vegas.example.org/link#CODE
    RecoveryLink:
      value:
        url: https://vegas.example.org/link#back-CODE
        expires_at: '2030-01-31T19:00:00Z'
    SetTeamBody:
      value:
        team: null
    LabelsPatch:
      value:
        team: null
    ExtendBody:
      value:
        reason: The hall lost power.
        closes_at: '2030-01-31T22:00:00Z'
    Flags:
      value:
        checked: false
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          kind: same_log
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          detail: The log is the same as another player's.
          verdict: open
        next: null
    ReviewFlagBody:
      value:
        reason: They share a screen.
        verdict: dismissed
    Flag:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        kind: same_log
        player:
          id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          username: zoe
          name: Zoë
          guest: false
          bot: false
        game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
        detail: The log is the same as another player's.
        verdict: open
    AttemptPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          deal_number: 1
          attempt: 1
          game:
            rules:
              draw: 1
              passes: 1
              spaces: kings
              thoughtful: false
              undo: unlimited
              scoring: vegas
            cards: 1
            score: -47
            move_count: 9
            id: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
            status: playing
            kind: tournament
            tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
            deal_number: 1
            started_at: '2030-01-31T19:00:00Z'
            deadline: '2030-01-31T21:00:00Z'
            finished_at: null
            hints: 0
        next: null
    ImportBody:
      value:
        file: TmFtZSxFbWFpbApab8OrLHpvZUBleGFtcGxlLm9yZwo=
        filename: club.csv
    Import:
      value:
        ok: true
        added: 1
        counts:
          guest: 1
        problems: []
        notes: []
        encoding: utf-8
        header_row: 1
        columns:
        - letter: A
          heading: Name
          meaning: name
          examples:
          - Zoë
        rows:
        - number: 2
          name: Zoë
          username: ''
          email: zoe@example.org
          action: guest
          message: ''
    EntrantListBody:
      value:
        file: TmFtZSxFbWFpbApab8OrLHpvZUBleGFtcGxlLm9yZwo=
        filename: club.csv
    LatePlacing:
      value:
        rank: 1
        field: 12
        points: -47
        scores:
        - -47
    SlipPage:
      value:
        results:
        - player: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
          name: Zoë
          email: zoe@example.org
          url: https://vegas.example.org/link#CODE
        next: null
    MailedLinks:
      value:
        mailed: 1
    GameProgressPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          deal_number: 1
          game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          status: playing
          cards: 1
          move_count: 9
        next: null
    Screen:
      value:
        tournament:
          rules:
            draw: 1
            passes: 1
            spaces: kings
            thoughtful: false
            undo: unlimited
            scoring: vegas
          ranking: total
          tiebreak: null
          deal_count: 1
          difficulty: any
          play: live
          attempts: 1
          time_limit: null
          standings: live
          rated: false
          watch: none
          id: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          name: Friday night
          description: Doors open at seven.
          organizer:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          time_zone: UTC
          visibility: private
          max_players: null
          allow_guests: true
          listing: usual
          metadata: {}
          entrant_count: 12
          invited_only: false
          entries_close_at: null
          waiting_list: false
          teams: []
          divisions: []
          team_size: 3
          closed_at: null
          cancel_reason: ''
          caveats: []
          revision: 0
          created_at: '2030-01-31T19:00:00Z'
          entry: entered
          team: null
          division: null
          withdrawn: false
          waiting: null
          invited: false
          organizing: true
          calendar_url: https://vegas.example.org/api/v1/tournaments/ID/calendar.ics?key=KEY
          invite_code: 7K3QW-9XDM2
          invite_url: https://vegas.example.org/invite/7K3QW-9XDM2
          status: open
          start: anytime
          awaiting_start: false
          opens_at: '2030-01-31T19:00:00Z'
          closes_at: '2030-01-31T21:00:00Z'
          closed_early: false
          ranking_explained: 'The running Vegas total: each deal costs $52 and each
            card played home earns $5.'
          secret_deals: true
          commitments:
          - c38cf85706d77f66ce1784496e9b21bd1c116656a329d3c128d53342bee9491c
          challenge: false
          duel: false
          competition: null
          series: null
          rematch: null
          rematch_of: null
          ready: false
        leaders:
        - rank: 1
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          points: -47
        entrants:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          status: entered
          ready: false
          team: null
          division: null
          withdrawn: false
          joined_at: '2030-01-31T19:00:00Z'
        progress:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          deal_number: 1
          game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          status: playing
          cards: 1
          move_count: 9
        boards:
        - game: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          board:
            tableau:
            - down: []
              up:
              - 5C
            - down:
              - null
              up:
              - 8C
            - down:
              - null
              - null
              up:
              - QH
            - down:
              - null
              - null
              - null
              up:
              - 4H
            - down:
              - null
              - null
              - null
              - null
              up:
              - 3C
            - down:
              - null
              - null
              - null
              - null
              - null
              up:
              - 7H
            - down:
              - null
              - null
              - null
              - null
              - null
              - null
              up:
              - 9H
            foundations:
            - - AH
            - []
            - []
            - []
            waste:
            - 9C
            - KD
            - TS
            - 5S
            - 7S
            - 5D
            - KC
            stock:
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
            - null
        url: https://vegas.example.org/tournaments/ID/screen#KEY
    stream_screen_events:
      value: |+
        event: ready
        id: 41
        data: {"type":"ready"}

    export_standings_csv:
      value: |
        Rank,Name,Username,Points,Deal 1
        1,Zoë,zoe,-47,-47
    export_standings_xlsx:
      value: A workbook with the columns Rank, Name, Username and Points, and one
        for each deal.
    StillPlayingPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          playing: false
        next: null
    Teams:
      value:
        final: false
        results:
        - rank: 1
          team: Red
          points: -47
          players:
          - player:
              id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
              username: zoe
              name: Zoë
              guest: false
              bot: false
            points: -47
        next: null
    VerificationPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          status: passed
          total: 36
          checked: 36
          difference_count: 0
          created_at: '2030-01-31T19:00:00Z'
          finished_at: '2030-01-31T19:12:05Z'
        next: null
    Verification:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        status: passed
        total: 36
        checked: 36
        difference_count: 0
        created_at: '2030-01-31T19:00:00Z'
        finished_at: '2030-01-31T19:12:05Z'
    DifferencePage:
      value:
        results:
        - kind: game
          deal_number: 1
          game: 3f2b8c1e-5d47-4a09-9e63-b1c7d0a4f258
          player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          detail: The stored cards differ from those that its moves give.
        next: null
    WaiterPage:
      value:
        results:
        - player:
            id: 9a6d41f0-27c3-4b8e-a5d2-6e0f3c7b1984
            username: zoe
            name: Zoë
            guest: false
            bot: false
          since: '2030-01-31T19:00:00Z'
        next: null
    WebhookPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          url: https://club.example.org/vegas
          events:
          - tournament.opened
          tournament: null
          series: null
          whole_server: false
          format: vegas
          enabled: true
          disabled_reason: ''
          created_at: '2030-01-31T19:00:00Z'
        next: null
    NewWebhookBody:
      value:
        url: https://club.example.org/vegas
        events:
        - tournament.closed
    WebhookWithSecret:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        url: https://club.example.org/vegas
        events:
        - tournament.opened
        tournament: null
        series: null
        whole_server: false
        format: vegas
        enabled: true
        disabled_reason: ''
        created_at: '2030-01-31T19:00:00Z'
        secret: whsec_ZXhhbXBsZS1vbmx5LW5vdC1hLXJlYWwtc2VjcmV0ISE=
    Webhook:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        url: https://club.example.org/vegas
        events:
        - tournament.opened
        tournament: null
        series: null
        whole_server: false
        format: vegas
        enabled: true
        disabled_reason: ''
        created_at: '2030-01-31T19:00:00Z'
    ChangeWebhookPatch:
      value:
        enabled: false
    DeliveryPage:
      value:
        results:
        - id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
          event: tournament.opened
          tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
          payload:
            type: tournament.opened
          status: delivered
          attempts:
          - at: '2030-01-31T19:00:00Z'
            status: 200
            reply: ok
            error: ''
            milliseconds: 84
          next_attempt_at: null
          created_at: '2030-01-31T19:00:00Z'
        next: null
    Delivery:
      value:
        id: 5b7a0d94-6c21-4e8f-93ab-07f4c2e1d865
        event: tournament.opened
        tournament: c40e9b72-1a85-4d36-bf07-52a8e6d3914c
        payload:
          type: tournament.opened
        status: delivered
        attempts:
        - at: '2030-01-31T19:00:00Z'
          status: 200
          reply: ok
          error: ''
          milliseconds: 84
        next_attempt_at: null
        created_at: '2030-01-31T19:00:00Z'
  headers:
    Content-Disposition:
      description: A name for the file.
      required: true
      schema:
        type: string
    ETag:
      description: Send it as `If-None-Match` to get 304 while nothing has changed.
      required: true
      schema:
        type: string
    Idempotent-Replayed:
      description: '`true` on the stored reply to an `Idempotency-Key`.'
      required: false
      schema:
        type: string
    RateLimit-Limit:
      description: Requests of this kind in each window. Absent if limits are off.
      required: false
      schema:
        type: integer
    RateLimit-Remaining:
      description: Requests left in this window.
      required: false
      schema:
        type: integer
    RateLimit-Reset:
      description: Seconds until the next window.
      required: false
      schema:
        type: integer
    Retry-After:
      description: Seconds to wait before asking again.
      required: false
      schema:
        type: integer
    X-Request-ID:
      description: Names this request in the server's log. You may send your own.
      required: false
      schema:
        type: string
    X-Server-Time:
      description: The server's clock, for countdowns.
      required: false
      schema:
        type: string
        format: date-time
  parameters:
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Send the same key with a retry, and the request takes effect once.
        A UUID will do.
      required: false
      schema:
        type: string
        minLength: 1
        maxLength: 255
        pattern: ^[ -~]+$
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: The `ETag` of the reply that you hold.
      required: false
      schema:
        type: string
    LastEventId:
      name: Last-Event-ID
      in: header
      description: The last `id` received. All later events follow.
      required: false
      schema:
        type: string
    SecretIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Send the same key with a retry, and the request takes effect once.
        Its reply signs you in, so use a random UUID.
      required: false
      schema:
        type: string
        minLength: 16
        maxLength: 255
        pattern: ^[ -~]+$
  responses:
    conflict:
      description: '`conflict`: The present state does not allow this.'
      x-codes:
      - conflict
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
    conflict-game_finished:
      description: |-
        `conflict`: The present state does not allow this.

        `game_finished`: The game has ended.
      x-codes:
      - conflict
      - game_finished
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/GameProblem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            game_finished:
              $ref: '#/components/examples/game_finished'
    conflict-key_reused:
      description: |-
        `conflict`: The present state does not allow this.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - conflict
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            key_reused:
              $ref: '#/components/examples/key_reused'
    conflict-not_closed-key_reused:
      description: |-
        `conflict`: The present state does not allow this.

        `not_closed`: This waits until the tournament closes.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - conflict
      - not_closed
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_closed:
              $ref: '#/components/examples/not_closed'
            key_reused:
              $ref: '#/components/examples/key_reused'
    conflict-not_finished-not_closed:
      description: |-
        `conflict`: The present state does not allow this.

        `not_finished`: The game has not ended.

        `not_closed`: This waits until the tournament closes.
      x-codes:
      - conflict
      - not_finished
      - not_closed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_finished:
              $ref: '#/components/examples/not_finished'
            not_closed:
              $ref: '#/components/examples/not_closed'
    conflict-not_open:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.
      x-codes:
      - conflict
      - not_open
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
    conflict-not_open-already_started:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.

        `already_started`: This would be unfair now that a game has started.
      x-codes:
      - conflict
      - not_open
      - already_started
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
            already_started:
              $ref: '#/components/examples/already_started'
    conflict-not_open-deal_void-key_reused:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.

        `deal_void`: An organizer voided the deal.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - conflict
      - not_open
      - deal_void
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
            deal_void:
              $ref: '#/components/examples/deal_void'
            key_reused:
              $ref: '#/components/examples/key_reused'
    conflict-not_open-full:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.

        `full`: The tournament has `max_players` entrants.
      x-codes:
      - conflict
      - not_open
      - full
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
            full:
              $ref: '#/components/examples/full'
    conflict-not_open-full-key_reused:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.

        `full`: The tournament has `max_players` entrants.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - conflict
      - not_open
      - full
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
            full:
              $ref: '#/components/examples/full'
            key_reused:
              $ref: '#/components/examples/key_reused'
    conflict-not_open-key_reused:
      description: |-
        `conflict`: The present state does not allow this.

        `not_open`: The tournament is not open for this.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - conflict
      - not_open
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            conflict:
              $ref: '#/components/examples/conflict'
            not_open:
              $ref: '#/components/examples/not_open'
            key_reused:
              $ref: '#/components/examples/key_reused'
    forbidden:
      description: '`forbidden`: The caller may not do this.'
      x-codes:
      - forbidden
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
    forbidden-suspended:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.
      x-codes:
      - forbidden
      - suspended
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
    forbidden-suspended-guests_refused:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `guests_refused`: This needs a full account.
      x-codes:
      - forbidden
      - suspended
      - guests_refused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            guests_refused:
              $ref: '#/components/examples/guests_refused'
    forbidden-suspended-guests_refused-removed:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `guests_refused`: This needs a full account.

        `removed`: An organizer removed the caller from the tournament.
      x-codes:
      - forbidden
      - suspended
      - guests_refused
      - removed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            guests_refused:
              $ref: '#/components/examples/guests_refused'
            removed:
              $ref: '#/components/examples/removed'
    forbidden-suspended-not_entered:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `not_entered`: The caller has not joined the tournament.
      x-codes:
      - forbidden
      - suspended
      - not_entered
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            not_entered:
              $ref: '#/components/examples/not_entered'
    forbidden-suspended-not_entered-disqualified:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `not_entered`: The caller has not joined the tournament.

        `disqualified`: The caller is disqualified.
      x-codes:
      - forbidden
      - suspended
      - not_entered
      - disqualified
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            not_entered:
              $ref: '#/components/examples/not_entered'
            disqualified:
              $ref: '#/components/examples/disqualified'
    forbidden-suspended-not_invited-guests_refused-removed:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `not_invited`: The tournament is limited to its list of players.

        `guests_refused`: This needs a full account.

        `removed`: An organizer removed the caller from the tournament.
      x-codes:
      - forbidden
      - suspended
      - not_invited
      - guests_refused
      - removed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            not_invited:
              $ref: '#/components/examples/not_invited'
            guests_refused:
              $ref: '#/components/examples/guests_refused'
            removed:
              $ref: '#/components/examples/removed'
    forbidden-suspended-standings_hidden:
      description: |-
        `forbidden`: The caller may not do this.

        `suspended`: The account is suspended. `detail` says why, and until when.

        `standings_hidden`: The caller may not see the standings yet.
      x-codes:
      - forbidden
      - suspended
      - standings_hidden
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            suspended:
              $ref: '#/components/examples/suspended'
            standings_hidden:
              $ref: '#/components/examples/standings_hidden'
    game_finished:
      description: '`game_finished`: The game has ended.'
      x-codes:
      - game_finished
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/GameProblem'
          examples:
            game_finished:
              $ref: '#/components/examples/game_finished'
    illegal_move:
      description: '`illegal_move`: A move breaks the rules. Those before it stay
        played.'
      x-codes:
      - illegal_move
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/IllegalMoveProblem'
          examples:
            illegal_move:
              $ref: '#/components/examples/illegal_move'
    invalid:
      description: '`invalid`: The request is malformed. `errors` names the fields.'
      x-codes:
      - invalid
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid:
              $ref: '#/components/examples/invalid'
    key_reused:
      description: '`key_reused`: The `Idempotency-Key` was used for a different request.'
      x-codes:
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            key_reused:
              $ref: '#/components/examples/key_reused'
    not_closed:
      description: '`not_closed`: This waits until the tournament closes.'
      x-codes:
      - not_closed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_closed:
              $ref: '#/components/examples/not_closed'
    not_closed-key_reused:
      description: |-
        `not_closed`: This waits until the tournament closes.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - not_closed
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_closed:
              $ref: '#/components/examples/not_closed'
            key_reused:
              $ref: '#/components/examples/key_reused'
    not_finished-key_reused:
      description: |-
        `not_finished`: The game has not ended.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - not_finished
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_finished:
              $ref: '#/components/examples/not_finished'
            key_reused:
              $ref: '#/components/examples/key_reused'
    not_finished-not_closed:
      description: |-
        `not_finished`: The game has not ended.

        `not_closed`: This waits until the tournament closes.
      x-codes:
      - not_finished
      - not_closed
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_finished:
              $ref: '#/components/examples/not_finished'
            not_closed:
              $ref: '#/components/examples/not_closed'
    not_found:
      description: '`not_found`: Absent, or not the caller''s to see.'
      x-codes:
      - not_found
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              $ref: '#/components/examples/not_found'
    not_open:
      description: '`not_open`: The tournament is not open for this.'
      x-codes:
      - not_open
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
    not_open-already_started:
      description: |-
        `not_open`: The tournament is not open for this.

        `already_started`: This would be unfair now that a game has started.
      x-codes:
      - not_open
      - already_started
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
            already_started:
              $ref: '#/components/examples/already_started'
    not_open-full:
      description: |-
        `not_open`: The tournament is not open for this.

        `full`: The tournament has `max_players` entrants.
      x-codes:
      - not_open
      - full
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
            full:
              $ref: '#/components/examples/full'
    not_open-full-key_reused:
      description: |-
        `not_open`: The tournament is not open for this.

        `full`: The tournament has `max_players` entrants.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - not_open
      - full
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
            full:
              $ref: '#/components/examples/full'
            key_reused:
              $ref: '#/components/examples/key_reused'
    not_open-key_reused:
      description: |-
        `not_open`: The tournament is not open for this.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - not_open
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
            key_reused:
              $ref: '#/components/examples/key_reused'
    not_open-no_attempts_left-deal_void-key_reused:
      description: |-
        `not_open`: The tournament is not open for this.

        `no_attempts_left`: Every attempt at the deal is spent.

        `deal_void`: An organizer voided the deal.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - not_open
      - no_attempts_left
      - deal_void
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_open:
              $ref: '#/components/examples/not_open'
            no_attempts_left:
              $ref: '#/components/examples/no_attempts_left'
            deal_void:
              $ref: '#/components/examples/deal_void'
            key_reused:
              $ref: '#/components/examples/key_reused'
    out_of_step:
      description: '`out_of_step`: `at` and the moves disagree with the log. Resume
        from `game`.'
      x-codes:
      - out_of_step
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/GameProblem'
          examples:
            out_of_step:
              $ref: '#/components/examples/out_of_step'
    out_of_step-game_finished:
      description: |-
        `out_of_step`: `at` and the moves disagree with the log. Resume from `game`.

        `game_finished`: The game has ended.
      x-codes:
      - out_of_step
      - game_finished
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/GameProblem'
          examples:
            out_of_step:
              $ref: '#/components/examples/out_of_step'
            game_finished:
              $ref: '#/components/examples/game_finished'
    preparing-key_reused:
      description: |-
        `preparing`: Deals are still being chosen. Try again after `Retry-After`.

        `key_reused`: The `Idempotency-Key` was used for a different request.
      x-codes:
      - preparing
      - key_reused
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            preparing:
              $ref: '#/components/examples/preparing'
            key_reused:
              $ref: '#/components/examples/key_reused'
    server_error:
      description: '`server_error`: A fault of the server. Quote the `X-Request-ID`.'
      x-codes:
      - server_error
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            server_error:
              $ref: '#/components/examples/server_error'
    suspended:
      description: '`suspended`: The account is suspended. `detail` says why, and
        until when.'
      x-codes:
      - suspended
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            suspended:
              $ref: '#/components/examples/suspended'
    throttled:
      description: '`throttled`: Over a rate limit. Try again after `Retry-After`.'
      x-codes:
      - throttled
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
        RateLimit-Limit:
          $ref: '#/components/headers/RateLimit-Limit'
        RateLimit-Remaining:
          $ref: '#/components/headers/RateLimit-Remaining'
        RateLimit-Reset:
          $ref: '#/components/headers/RateLimit-Reset'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            throttled:
              $ref: '#/components/examples/throttled'
    too_large:
      description: '`too_large`: The body is over the size limit.'
      x-codes:
      - too_large
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_large:
              $ref: '#/components/examples/too_large'
    unauthenticated:
      description: '`unauthenticated`: No token, a bad token or a wrong password.'
      x-codes:
      - unauthenticated
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthenticated:
              $ref: '#/components/examples/unauthenticated'
    unavailable:
      description: '`unavailable`: The database is out of reach. Try again after `Retry-After`.'
      x-codes:
      - unavailable
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unavailable:
              $ref: '#/components/examples/unavailable'
    unsupported_media_type:
      description: '`unsupported_media_type`: The body is not `application/json`.'
      x-codes:
      - unsupported_media_type
      headers:
        X-Request-ID:
          $ref: '#/components/headers/X-Request-ID'
        X-Server-Time:
          $ref: '#/components/headers/X-Server-Time'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unsupported_media_type:
              $ref: '#/components/examples/unsupported_media_type'
  schemas:
    AcceptBody:
      type: object
      properties:
        team:
          type:
          - string
          - 'null'
          description: One of its `teams`.
          minLength: 1
          maxLength: 60
        division:
          type:
          - string
          - 'null'
          description: One of its `divisions`.
          minLength: 1
          maxLength: 60
        wait:
          type: boolean
          description: If it is full and has a waiting list, go on that. By default,
            `false`.
      additionalProperties: false
    Announcement:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          $ref: '#/components/schemas/AnnouncementKind'
        sender:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null when the server speaks.
        text:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - kind
      - sender
      - text
    AnnouncementBody:
      type: object
      properties:
        text:
          type: string
          description: Plain text.
          minLength: 1
          maxLength: 2000
      required:
      - text
      additionalProperties: false
    AnnouncementKind:
      type: string
      enum:
      - announcement
      - rescheduled
      - opened
      - reminder
    AnnouncementPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Announcement'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    AppPlayer:
      type: object
      properties:
        user_id:
          type: string
        player:
          $ref: '#/components/schemas/Player'
        metadata:
          $ref: '#/components/schemas/Metadata'
        active:
          type: boolean
          description: False while they are suspended.
      required:
      - active
      - metadata
      - player
      - user_id
    AppPlayerPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AppPlayer'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    AppSignInBody:
      type: object
      properties:
        user_id:
          type: string
          description: The app's own, compared exactly.
          minLength: 1
          maxLength: 255
        name:
          type: string
          description: Sets the display name, if given.
          maxLength: 60
        guest_token:
          type: string
          description: This guest becomes the new user's player.
          minLength: 1
          maxLength: 200
      required:
      - user_id
      additionalProperties: false
    AssessedGame:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: Its id, if it is mine.
        finished_at:
          type: string
          format: date-time
        accuracy:
          type: number
          format: double
          description: As in its review.
      required:
      - accuracy
      - finished_at
      - game
    AssessedGamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/AssessedGame'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Attempt:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        deal_number:
          type: integer
        attempt:
          type: integer
        game:
          $ref: '#/components/schemas/GameSummary'
      required:
      - attempt
      - deal_number
      - game
      - player
    AttemptPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Attempt'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    AwardBody:
      type: object
      properties:
        winner:
          type: string
          format: uuid
          description: A player who has a match in that round.
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
      required:
      - reason
      - winner
      additionalProperties: false
    Board:
      type: object
      description: Piles list their bottom card first, the stock its next card first.
        An unseen card is null.
      properties:
        tableau:
          type: array
          items:
            $ref: '#/components/schemas/Column'
        foundations:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
        waste:
          type: array
          items:
            $ref: '#/components/schemas/Card'
        stock:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Card'
            - type: 'null'
      required:
      - foundations
      - stock
      - tableau
      - waste
    Card:
      type: string
      pattern: ^[A23456789TJQK][CDHS]$
      description: A rank and a suit.
    Caveat:
      type: object
      properties:
        code:
          $ref: '#/components/schemas/CaveatCode'
        detail:
          type: string
      required:
      - code
      - detail
    CaveatCode:
      type: string
      enum:
      - deal_known
      - picked_after_play
      - played_with_hints
      - watched
      - ruled_by_entrant
      - closed_by_entrant
    ChallengeBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        opens_at:
          type: string
          format: date-time
          description: By default, now. A race waits for its host.
        closes_at:
          type: string
          format: date-time
        time_zone:
          type: string
          description: The zone in which the admin shows times. By default, `UTC`.
          minLength: 1
          maxLength: 64
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          allOf:
          - $ref: '#/components/schemas/Ranking'
          description: By default `total`, or `wins` under win scoring.
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
          description: By default, `1`.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: By default, `any`.
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: By default, `private`.
        play:
          $ref: '#/components/schemas/PlayMode'
          description: By default, `live`.
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal. By default, `1`.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
          description: By default, `live`.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
          description: By default, `true`.
        invited_only:
          type: boolean
          description: Only those invited or entered by name can play. By default,
            `false`.
        rated:
          type: boolean
          description: By default, `false`.
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game. By default, `none`.
        start:
          allOf:
          - $ref: '#/components/schemas/StartMode'
          description: '`together` makes a race, with one clock for all. By default,
            `anytime`.'
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From then on, nobody can join.
        waiting_list:
          type: boolean
          description: When it is full, newcomers queue for a freed seat. By default,
            `false`.
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        divisions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        team_size:
          type: integer
          maximum: 100
          minimum: 1
          description: How many of a team's best players count. By default, `3`.
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Whoever can see it, or has its code, can read this.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/DealInput'
          description: Or `deal_count`.
          maxItems: 100
          minItems: 1
        players:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: The usernames or ids of those to invite.
          maxItems: 200
        seed:
          allOf:
          - $ref: '#/components/schemas/Seed'
          description: 'Short for `"deals": [{"seed": …}]`.'
        game:
          type: string
          format: uuid
          description: A practice game that I finished. It becomes my entry.
        reuse:
          type: boolean
          description: If `game` has an open challenge, give that one instead.
      additionalProperties: false
    ChangePasswordBody:
      type: object
      properties:
        current_password:
          type: string
          minLength: 1
          maxLength: 256
        new_password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - current_password
      - new_password
      additionalProperties: false
    ChangeWebhookPatch:
      type: object
      properties:
        url:
          type: string
          description: An http or https URL with a public address.
          minLength: 1
          maxLength: 2000
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
          description: By default all, or for a chat only openings and results.
          maxItems: 50
          minItems: 1
        enabled:
          type: boolean
      additionalProperties: false
    Choice:
      type: object
      properties:
        move_index:
          type: integer
          description: Where the choice began in the game's log, from 0.
        played:
          type: string
          description: The player's move, after any that prepared it. Empty is to
            finish.
        best:
          type: string
          description: The expert's, likewise.
        cost:
          type: number
          format: double
          description: The cards that `played` is expected to lose. It can be below
            zero.
        error:
          type: number
          format: double
          description: The standard error of `cost`.
        mistake:
          type: boolean
          description: The cost is well beyond its error, and large enough to matter.
        looked:
          type: boolean
          description: Undo had shown covered cards, and the expert was told them.
      required:
      - best
      - cost
      - error
      - looked
      - mistake
      - move_index
      - played
    ClaimAccountBody:
      type: object
      properties:
        username:
          type: string
          description: Up to 40 characters, in any case.
          minLength: 1
          maxLength: 160
        password:
          type: string
          minLength: 1
          maxLength: 256
        email:
          description: For password resets.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
      required:
      - password
      - username
      additionalProperties: false
    CoOrganizers:
      type: object
      properties:
        co_organizers:
          type: array
          items:
            $ref: '#/components/schemas/Player'
      required:
      - co_organizers
    CoOrganizersBody:
      type: object
      properties:
        co_organizers:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: 'Usernames: all of them.'
          maxItems: 50
      required:
      - co_organizers
      additionalProperties: false
    Column:
      type: object
      properties:
        down:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Card'
            - type: 'null'
        up:
          type: array
          items:
            $ref: '#/components/schemas/Card'
      required:
      - down
      - up
    Competition:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        description:
          type: string
        organizer:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null when the server runs it.
        time_zone:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        max_players:
          type:
          - integer
          - 'null'
        allow_guests:
          type: boolean
        listing:
          allOf:
          - $ref: '#/components/schemas/Listing'
          description: A moderator's choice, for a public one.
        metadata:
          $ref: '#/components/schemas/Metadata'
        entrant_count:
          type: integer
        invited_only:
          type: boolean
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
        waiting_list:
          type: boolean
        teams:
          type: array
          items:
            type: string
        divisions:
          type: array
          items:
            type: string
        team_size:
          type: integer
        closed_at:
          type:
          - string
          - 'null'
          format: date-time
        cancel_reason:
          type: string
        caveats:
          type: array
          items:
            $ref: '#/components/schemas/Caveat'
          description: What a player should know before joining, or of its result.
        revision:
          type: integer
          description: 'Of the final results: 0 until the close, then from 1.'
        created_at:
          type: string
          format: date-time
        entry:
          oneOf:
          - $ref: '#/components/schemas/EntryStatus'
          - type: 'null'
          description: Mine.
        team:
          type:
          - string
          - 'null'
          description: Mine.
        division:
          type:
          - string
          - 'null'
          description: Mine.
        withdrawn:
          type: boolean
          description: I have left the competition while it was under way.
        waiting:
          type:
          - integer
          - 'null'
          description: My place on the waiting list, from 1.
        invited:
          type: boolean
          description: I was invited by name.
        organizing:
          type: boolean
          description: I may manage it.
        calendar_url:
          type: string
          format: uri
          description: Its iCalendar file, which needs no token.
        invite_code:
          type: string
          description: For organizers, and a challenge's entrants.
        invite_url:
          type: string
          format: uri
        status:
          $ref: '#/components/schemas/CompetitionStatus'
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while it waits to be started.
        stages:
          type: array
          items:
            $ref: '#/components/schemas/Stage'
        outlook:
          type: array
          items:
            $ref: '#/components/schemas/Outlook'
          description: One for each stage.
        takes_entries:
          type: boolean
        held:
          type: boolean
          description: The next round waits for an organizer to start it.
        next_at:
          type:
          - string
          - 'null'
          format: date-time
          description: A time that was set for a round not yet paired.
        note:
          type: string
          description: Why it ended early, or why its next round cannot open. Otherwise
            empty.
      required:
      - allow_guests
      - calendar_url
      - cancel_reason
      - caveats
      - closed_at
      - created_at
      - description
      - division
      - divisions
      - entrant_count
      - entries_close_at
      - entry
      - held
      - id
      - invited
      - invited_only
      - listing
      - max_players
      - metadata
      - name
      - next_at
      - note
      - opens_at
      - organizer
      - organizing
      - outlook
      - revision
      - stages
      - status
      - takes_entries
      - team
      - team_size
      - teams
      - time_zone
      - visibility
      - waiting
      - waiting_list
      - withdrawn
    CompetitionBody:
      type: object
      properties:
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageBody'
          maxItems: 10
          minItems: 1
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: By default, it waits to be started.
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        time_zone:
          type: string
          description: The zone in which the admin shows times. By default, `UTC`.
          minLength: 1
          maxLength: 64
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: By default, `private`.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
          description: By default, `true`.
        invited_only:
          type: boolean
          description: Only those invited or entered by name can play. By default,
            `false`.
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From then on, nobody can join.
        waiting_list:
          type: boolean
          description: When it is full, newcomers queue for a freed seat. By default,
            `false`.
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        divisions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        team_size:
          type: integer
          maximum: 100
          minimum: 1
          description: How many of a team's best players count. By default, `3`.
        metadata:
          $ref: '#/components/schemas/Metadata'
      required:
      - name
      - stages
      additionalProperties: false
    CompetitionPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Competition'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    CompetitionPatch:
      type: object
      properties:
        stages:
          type: array
          items:
            $ref: '#/components/schemas/StageBody'
          maxItems: 10
          minItems: 1
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: By default, it waits to be started.
        name:
          type: string
          minLength: 1
          maxLength: 120
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        time_zone:
          type: string
          description: The zone in which the admin shows times.
          minLength: 1
          maxLength: 64
        visibility:
          $ref: '#/components/schemas/Visibility'
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
        invited_only:
          type: boolean
          description: Only those invited or entered by name can play.
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From then on, nobody can join.
        waiting_list:
          type: boolean
          description: When it is full, newcomers queue for a freed seat.
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        divisions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        team_size:
          type: integer
          maximum: 100
          minimum: 1
          description: How many of a team's best players count.
        metadata:
          $ref: '#/components/schemas/Metadata'
      additionalProperties: false
    CompetitionStatus:
      type: string
      enum:
      - scheduled
      - open
      - closed
      - cancelled
    ConfirmMailBody:
      type: object
      properties:
        code:
          type: string
          description: What follows `#` in the link.
          minLength: 1
          maxLength: 200
      required:
      - code
      additionalProperties: false
    ConfirmResetBody:
      type: object
      properties:
        code:
          type: string
          description: What follows `#` in the link.
          minLength: 1
          maxLength: 200
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - code
      - password
      additionalProperties: false
    CustomRules:
      type: object
      properties:
        preset:
          $ref: '#/components/schemas/Preset'
        draw:
          $ref: '#/components/schemas/RulesDraw'
        passes:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
          description: Null for no limit.
        spaces:
          $ref: '#/components/schemas/RulesSpaces'
        thoughtful:
          type: boolean
        undo:
          $ref: '#/components/schemas/RulesUndo'
        scoring:
          $ref: '#/components/schemas/RulesScoring'
      additionalProperties: false
    Deal:
      type: object
      description: All but the commitment is absent until the deal may be known.
      properties:
        commitment:
          type: string
        seed:
          type: string
        pysol:
          type: string
        salt:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
      required:
      - commitment
    DealByLayout:
      type: object
      properties:
        layout:
          $ref: '#/components/schemas/LayoutInput'
      additionalProperties: false
      required:
      - layout
    DealByPysol:
      type: object
      properties:
        pysol:
          description: A PySolFC game number, from 1 to 10²⁰−1.
          oneOf:
          - type: string
            pattern: ^\s*[0-9]{1,40}\s*$
          - type: integer
            minimum: 1
      additionalProperties: false
      required:
      - pysol
    DealBySeed:
      type: object
      properties:
        seed:
          $ref: '#/components/schemas/Seed'
      additionalProperties: false
      required:
      - seed
    DealInput:
      oneOf:
      - $ref: '#/components/schemas/DealBySeed'
      - $ref: '#/components/schemas/DealByPysol'
      - $ref: '#/components/schemas/DealByLayout'
    DeleteAccountBody:
      type: object
      properties:
        password:
          type: string
          description: Needed if the account has one.
          maxLength: 256
      additionalProperties: false
    Delivery:
      type: object
      properties:
        id:
          type: string
          format: uuid
          description: Sent as `webhook-id`.
        event:
          $ref: '#/components/schemas/WebhookEvent'
        tournament:
          type: string
          format: uuid
        payload:
          type: object
          additionalProperties: {}
        status:
          $ref: '#/components/schemas/DeliveryStatus'
        attempts:
          type: array
          items:
            $ref: '#/components/schemas/DeliveryAttempt'
          description: The last 20, oldest first.
        next_attempt_at:
          type:
          - string
          - 'null'
          format: date-time
        created_at:
          type: string
          format: date-time
      required:
      - attempts
      - created_at
      - event
      - id
      - next_attempt_at
      - payload
      - status
      - tournament
    DeliveryAttempt:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: When it ended.
        status:
          type:
          - integer
          - 'null'
          description: The receiver's HTTP status, if it answered.
        reply:
          type: string
          description: The start of the receiver's body.
        error:
          type: string
          description: Why there is no status.
        milliseconds:
          type: integer
      required:
      - at
      - error
      - milliseconds
      - reply
      - status
    DeliveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Delivery'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    DeliveryStatus:
      type: string
      enum:
      - pending
      - delivered
      - failed
    Difference:
      type: object
      properties:
        kind:
          $ref: '#/components/schemas/DifferenceKind'
        deal_number:
          type:
          - integer
          - 'null'
        game:
          type:
          - string
          - 'null'
          format: uuid
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        detail:
          type: string
          description: What differs. It never holds a card or a score.
      required:
      - deal_number
      - detail
      - game
      - kind
      - player
    DifferenceKind:
      type: string
      enum:
      - game
      - deal
      - standings
      - unchecked
    DifferencePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Difference'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Difficulty:
      type: string
      enum:
      - any
      - profitable
      - winnable
    Duel:
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        game:
          oneOf:
          - $ref: '#/components/schemas/Game'
          - type: 'null'
          description: Mine. Null while I wait for a live rival.
        rival:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null while the other seat is free.
        rival_game:
          oneOf:
          - $ref: '#/components/schemas/GameSummary'
          - type: 'null'
          description: Null until the duel has closed.
        outcome:
          oneOf:
          - $ref: '#/components/schemas/DuelOutcome'
          - type: 'null'
          description: Mine, once it has closed.
        rating_change:
          type:
          - integer
          - 'null'
          description: Of my duel rating. Null unless it was rated.
      required:
      - game
      - outcome
      - rating_change
      - rival
      - rival_game
      - tournament
    DuelBody:
      type: object
      properties:
        rules:
          allOf:
          - $ref: '#/components/schemas/DuelPreset'
          description: A preset. It is played with `safe` undo. By default, `vegas`.
        opponent:
          allOf:
          - $ref: '#/components/schemas/Opponent'
          description: '`anyone` plays in their own time, `live` races me, and `bot`
            is the house. By default, `anyone`.'
      additionalProperties: false
    DuelOutcome:
      type: string
      enum:
      - won
      - lost
      - tied
    DuelPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Duel'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    DuelPreset:
      type: string
      enum:
      - vegas
      - vegas3
      - klondike
      - klondike3
    DuelRating:
      type: object
      properties:
        rating:
          type: integer
          description: 1000 for a newcomer.
        change:
          type: integer
          description: In the player's last rated duel.
        duels:
          type: integer
          description: How many were rated.
        mu:
          type: number
          format: double
          description: The estimate of skill.
        sigma:
          type: number
          format: double
          description: Its uncertainty.
      required:
      - change
      - duels
      - mu
      - rating
      - sigma
    EntrantListBody:
      type: object
      properties:
        file:
          type: string
          description: The bytes of a CSV, XLSX, XLS or ODS file, in base64.
          minLength: 1
        filename:
          type: string
          maxLength: 255
        columns:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/EntrantListColumns'
          description: How to read columns, each named by its letter or heading. The
            others are guessed.
        encoding:
          type: string
          description: Of a CSV file. One of utf-8, utf-16le, utf-16be, windows-1252,
            mac-roman, cp850, iso-8859-15, windows-1250, iso-8859-2, cp852, windows-1257,
            windows-1251, koi8-r, windows-1253, windows-1254, windows-1255, windows-1256,
            windows-1258, cp874, cp932, gb18030, cp950, cp949.
          maxLength: 40
        header_row:
          type: integer
          minimum: 0
          description: The header's row, or 0 if the list has none.
      required:
      - file
      additionalProperties: false
    EntrantListColumns:
      type: string
      enum:
      - name
      - first
      - middle
      - last
      - username
      - email
      - team
      - division
      - ignore
    Entry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        status:
          $ref: '#/components/schemas/EntryStatus'
        ready:
          type: boolean
          description: They have said that they are ready for this race.
        team:
          type:
          - string
          - 'null'
        division:
          type:
          - string
          - 'null'
        withdrawn:
          type: boolean
          description: They left the competition while it was under way.
        joined_at:
          type: string
          format: date-time
      required:
      - division
      - joined_at
      - player
      - ready
      - status
      - team
      - withdrawn
    EntryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Entry'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    EntryStatus:
      type: string
      enum:
      - entered
      - disqualified
      - removed
    ErrorCode:
      type: string
      enum:
      - invalid
      - unauthenticated
      - forbidden
      - suspended
      - not_entered
      - not_invited
      - guests_refused
      - removed
      - disqualified
      - standings_hidden
      - not_found
      - method_not_allowed
      - conflict
      - out_of_step
      - game_finished
      - not_finished
      - not_open
      - not_closed
      - already_started
      - no_attempts_left
      - deal_void
      - full
      - preparing
      - key_reused
      - too_large
      - unsupported_media_type
      - illegal_move
      - throttled
      - server_error
      - unavailable
    ExpertHint:
      type: object
      description: '`move` is the first of `best.moves`. Make them all before asking
        again.'
      properties:
        move:
          oneOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
          description: Null when the advice is to finish.
        reason:
          type: string
        best:
          $ref: '#/components/schemas/ValuedMove'
        others:
          type: array
          items:
            $ref: '#/components/schemas/ValuedMove'
          description: The other sensible moves.
      required:
      - best
      - move
      - others
      - reason
    ExtendBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
        closes_at:
          type: string
          format: date-time
          description: Later than the present deadline.
      required:
      - closes_at
      - reason
      additionalProperties: false
    FieldErrors:
      type: object
      description: Messages, by field.
      additionalProperties:
        type: array
        items:
          type: string
    Finish:
      type: object
      description: By the latest revision of the results.
      properties:
        rank:
          type: integer
        field:
          type: integer
          description: How many were ranked.
        points:
          type: number
          format: double
      required:
      - field
      - points
      - rank
    FinishBody:
      type: object
      properties:
        at:
          type: integer
          minimum: 0
          description: Finish only if the game holds exactly this many moves.
      additionalProperties: false
    Flag:
      type: object
      properties:
        id:
          type: string
          format: uuid
        kind:
          $ref: '#/components/schemas/FlagKind'
        player:
          $ref: '#/components/schemas/Player'
        game:
          type: string
          format: uuid
        detail:
          type: string
        verdict:
          $ref: '#/components/schemas/Verdict'
      required:
      - detail
      - game
      - id
      - kind
      - player
      - verdict
    FlagKind:
      type: string
      enum:
      - near_par
      - same_log
      - pace
    Flags:
      type: object
      properties:
        checked:
          type: boolean
          description: False until the check has run, soon after the close.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Flag'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - checked
      - next
      - results
    FriendsStatus:
      type: string
      enum:
      - friend
      - incoming
      - outgoing
    Game:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        cards:
          type: integer
          description: On the foundations.
        score:
          type: integer
        move_count:
          type: integer
        id:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/GameStatus'
        kind:
          $ref: '#/components/schemas/GameKind'
        tournament:
          type:
          - string
          - 'null'
          format: uuid
        deal_number:
          type:
          - integer
          - 'null'
        started_at:
          type: string
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        hints:
          type: integer
          description: How many were asked for.
        board:
          $ref: '#/components/schemas/Board'
        won:
          type: boolean
        dead:
          type: boolean
          description: No line turns a card or gets more cards home.
        redeals_left:
          type:
          - integer
          - 'null'
          description: Null for no limit.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: All of them, in any order.
        deal:
          $ref: '#/components/schemas/Deal'
        moves:
          type: string
          description: The log. Replies to moves leave it out.
        move_times:
          type:
          - array
          - 'null'
          items:
            type: integer
          description: 'With the log: when each move arrived, in milliseconds from
            `started_at`. Null in an older game.'
      required:
      - board
      - cards
      - dead
      - deadline
      - deal
      - deal_number
      - finished_at
      - hints
      - id
      - kind
      - legal_moves
      - move_count
      - redeals_left
      - rules
      - score
      - started_at
      - status
      - tournament
      - won
    GameKind:
      type: string
      enum:
      - practice
      - tournament
      - late
    GameProblem:
      type: object
      description: Resume from `game`. A refused hint has none.
      properties:
        status:
          type: integer
        title:
          type: string
        code:
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: For a person. Its wording may change.
        game:
          $ref: '#/components/schemas/Game'
      required:
      - status
      - title
      - code
      - detail
    GameProgress:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        deal_number:
          type: integer
        game:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/GameStatus'
        cards:
          type: integer
          description: On the foundations.
        move_count:
          type: integer
      required:
      - cards
      - deal_number
      - game
      - move_count
      - player
      - status
    GameProgressPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameProgress'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    GameStatus:
      type: string
      enum:
      - playing
      - finished
    GameSummary:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        cards:
          type: integer
          description: On the foundations.
        score:
          type: integer
        move_count:
          type: integer
        id:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/GameStatus'
        kind:
          $ref: '#/components/schemas/GameKind'
        tournament:
          type:
          - string
          - 'null'
          format: uuid
        deal_number:
          type:
          - integer
          - 'null'
        started_at:
          type: string
          format: date-time
        deadline:
          type:
          - string
          - 'null'
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
        hints:
          type: integer
          description: How many were asked for.
      required:
      - cards
      - deadline
      - deal_number
      - finished_at
      - hints
      - id
      - kind
      - move_count
      - rules
      - score
      - started_at
      - status
      - tournament
    GameSummaryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    GrantAttemptBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
        deal:
          type: integer
          maximum: 100
          minimum: 1
          description: Its number.
      required:
      - deal
      - reason
      additionalProperties: false
    GrantTimeBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
        seconds:
          type: integer
          maximum: 2592000
          minimum: 1
      required:
      - reason
      - seconds
      additionalProperties: false
    GuestBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
      required:
      - name
      additionalProperties: false
    HeadToHead:
      type: object
      properties:
        wins:
          type: integer
          description: Tournaments in which I finished above them.
        losses:
          type: integer
        ties:
          type: integer
        results:
          type: array
          items:
            $ref: '#/components/schemas/Meeting'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - losses
      - next
      - results
      - ties
      - wins
    Hint:
      type: object
      properties:
        move:
          oneOf:
          - $ref: '#/components/schemas/Move'
          - type: 'null'
          description: Null when the advice is to finish.
        reason:
          type: string
      required:
      - move
      - reason
    HistoryScoring:
      type: string
      enum:
      - vegas
      - win
    IllegalMoveProblem:
      type: object
      description: A replay has no `game`.
      properties:
        status:
          type: integer
        title:
          type: string
        code:
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: For a person. Its wording may change.
        move_index:
          type: integer
          description: In this request, from 0.
        move:
          $ref: '#/components/schemas/Move'
        reason:
          $ref: '#/components/schemas/IllegalMoveReason'
        game:
          $ref: '#/components/schemas/Game'
      required:
      - status
      - title
      - code
      - detail
      - move_index
      - move
      - reason
    IllegalMoveReason:
      type: string
      enum:
      - stock_empty
      - no_redeal
      - not_available
      - does_not_fit
      - no_undo
      - game_over
      - too_many_moves
    Import:
      type: object
      properties:
        ok:
          type: boolean
          description: There are no `problems`, and no row is an `error`.
        added:
          type: integer
          description: New entrants.
        counts:
          type: object
          additionalProperties:
            type: integer
          description: Rows, by `action`.
        problems:
          type: array
          items:
            type: string
          description: Faults of the list as a whole.
        notes:
          type: array
          items:
            type: string
        encoding:
          type: string
          description: As it was read. Empty for a workbook.
        header_row:
          type: integer
          description: 0 if the list has none.
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ImportColumn'
        rows:
          type: array
          items:
            $ref: '#/components/schemas/ImportRow'
      required:
      - added
      - columns
      - counts
      - encoding
      - header_row
      - notes
      - ok
      - problems
      - rows
    ImportBody:
      type: object
      properties:
        file:
          type: string
          description: The bytes of a CSV, XLSX, XLS or ODS file, in base64.
          minLength: 1
        filename:
          type: string
          maxLength: 255
        columns:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/ImportColumns'
          description: How to read columns, each named by its letter or heading. The
            others are guessed.
        encoding:
          type: string
          description: Of a CSV file. One of utf-8, utf-16le, utf-16be, windows-1252,
            mac-roman, cp850, iso-8859-15, windows-1250, iso-8859-2, cp852, windows-1257,
            windows-1251, koi8-r, windows-1253, windows-1254, windows-1255, windows-1256,
            windows-1258, cp874, cp932, gb18030, cp950, cp949.
          maxLength: 40
        header_row:
          type: integer
          minimum: 0
          description: The header's row, or 0 if the list has none.
        limit_to_list:
          type: boolean
          description: Also set `invited_only`, so that nobody else can join. By default,
            `false`.
      required:
      - file
      additionalProperties: false
    ImportColumn:
      type: object
      properties:
        letter:
          type: string
          description: As a spreadsheet shows it.
        heading:
          type: string
        meaning:
          allOf:
          - $ref: '#/components/schemas/ImportColumnMeaning'
          description: How it was read. `ignore` means left out.
        examples:
          type: array
          items:
            type: string
          description: Its first cells.
      required:
      - examples
      - heading
      - letter
      - meaning
    ImportColumnMeaning:
      type: string
      enum:
      - name
      - first
      - middle
      - last
      - username
      - email
      - team
      - division
      - ignore
    ImportColumns:
      type: string
      enum:
      - name
      - first
      - middle
      - last
      - username
      - email
      - team
      - division
      - ignore
    ImportRow:
      type: object
      properties:
        number:
          type: integer
          description: As a spreadsheet shows it.
        name:
          type: string
        username:
          type: string
        email:
          type: string
        team:
          type: string
          description: If the row names one.
        division:
          type: string
          description: If the row names one.
        action:
          $ref: '#/components/schemas/ImportRowAction'
        message:
          type: string
      required:
      - action
      - email
      - message
      - name
      - number
      - username
    ImportRowAction:
      type: string
      enum:
      - guest
      - account
      - already
      - repeat
      - removed
      - error
    Inbox:
      type: object
      properties:
        unread:
          type: integer
          description: In the whole inbox.
        friend_requests:
          type: integer
          description: Waiting for my answer, at `/friends/?status=incoming`.
        results:
          type: array
          items:
            $ref: '#/components/schemas/Notice'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - friend_requests
      - next
      - results
      - unread
    InviteBody:
      type: object
      properties:
        players:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: The usernames or ids of those to invite.
          maxItems: 200
      required:
      - players
      additionalProperties: false
    JoinBody:
      type: object
      properties:
        team:
          type:
          - string
          - 'null'
          description: One of its `teams`.
          minLength: 1
          maxLength: 60
        division:
          type:
          - string
          - 'null'
          description: One of its `divisions`.
          minLength: 1
          maxLength: 60
        wait:
          type: boolean
          description: If it is full and has a waiting list, go on that. By default,
            `false`.
        invite_code:
          type: string
          description: Needed for a private tournament.
          maxLength: 100
      additionalProperties: false
    KlondikeTotals:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: integer
      required:
      - games
      - wins
    LabelsPatch:
      type: object
      properties:
        team:
          type:
          - string
          - 'null'
          description: One of its `teams`.
          minLength: 1
          maxLength: 60
        division:
          type:
          - string
          - 'null'
          description: One of its `divisions`.
          minLength: 1
          maxLength: 60
      additionalProperties: false
    LatePlacing:
      type: object
      properties:
        rank:
          type: integer
        field:
          type: integer
          description: Players ranked, me included.
        points:
          type: number
          format: double
        scores:
          type: array
          items:
            type:
            - integer
            - 'null'
      required:
      - field
      - points
      - rank
      - scores
    Layout:
      type: object
      properties:
        tableau:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Card'
          description: Bottom card first.
        stock:
          type: array
          items:
            $ref: '#/components/schemas/Card'
          description: First drawn first.
      required:
      - stock
      - tableau
    LayoutInput:
      type: object
      properties:
        tableau:
          type: array
          items:
            type: array
            items:
              type: string
              description: Like `TD`, `10d` or `10♦`.
            minItems: 1
            maxItems: 7
          minItems: 7
          maxItems: 7
        stock:
          type: array
          items:
            type: string
            description: Like `TD`, `10d` or `10♦`.
          minItems: 24
          maxItems: 24
      additionalProperties: false
      required:
      - tableau
      - stock
    Leader:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: number
          format: double
      required:
      - player
      - points
      - rank
    League:
      type: object
      properties:
        group_size:
          type: integer
        promote:
          type: integer
      required:
      - group_size
      - promote
    LeagueBody:
      type: object
      properties:
        group_size:
          type: integer
          maximum: 200
          minimum: 2
        promote:
          type: integer
          minimum: 1
          description: How many of a group go up each season. As many go down.
      required:
      - group_size
      - promote
      additionalProperties: false
    LinkBody:
      type: object
      properties:
        code:
          type: string
          description: 'What follows the # in the link.'
          minLength: 1
          maxLength: 200
      required:
      - code
      additionalProperties: false
    LinkPreview:
      type: object
      properties:
        name:
          type: string
          description: Whom the link is for.
        tournament:
          type: string
          format: uuid
        tournament_name:
          type: string
        recovery:
          type: boolean
          description: Present if it is a guest's recovery link.
      required:
      - name
      - tournament
      - tournament_name
    LinkSession:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is shown only
            once.'
        user:
          $ref: '#/components/schemas/Me'
        tournament:
          type: string
          format: uuid
      required:
      - token
      - tournament
      - user
    Listing:
      type: string
      enum:
      - usual
      - featured
      - unlisted
    ListingBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
        listing:
          $ref: '#/components/schemas/Listing'
      required:
      - listing
      additionalProperties: false
    LoginBody:
      type: object
      properties:
        username:
          type: string
          description: Up to 40 characters, in any case.
          minLength: 1
          maxLength: 160
        password:
          type: string
          minLength: 1
          maxLength: 256
      required:
      - password
      - username
      additionalProperties: false
    MailedLinks:
      type: object
      properties:
        mailed:
          type: integer
          description: Links that had not been mailed before.
      required:
      - mailed
    Match:
      type: object
      properties:
        slot:
          type: integer
          description: From 0. In a knockout, the winners of 2n and 2n + 1 meet in
            n.
        players:
          type: array
          items:
            oneOf:
            - $ref: '#/components/schemas/Player'
            - type: 'null'
          description: The better seed first, and null for a bye.
        winner:
          type:
          - string
          - 'null'
          format: uuid
          description: Null while it runs, for a draw, and if both lose.
        decided_by:
          oneOf:
          - $ref: '#/components/schemas/MatchDecidedBy'
          - type: 'null'
          description: Null while it runs.
        cards:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: Each player's, over its deals. Null until the round has closed,
            and for one who did not play.
      required:
      - cards
      - decided_by
      - players
      - slot
      - winner
    MatchDecidedBy:
      type: string
      enum:
      - points
      - tiebreak
      - seed
      - forfeit
      - bye
      - ruling
    MatchPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Match'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Me:
      type: object
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        name:
          type: string
          description: 'What to show: the display name, or the username.'
        guest:
          type: boolean
        bot:
          type: boolean
          description: It is the house, which the server plays in duels.
        email:
          type: string
        gets_mail:
          type: boolean
          description: I have confirmed `email`, and notices go to it.
        staff:
          type: boolean
        metadata:
          $ref: '#/components/schemas/Metadata'
      required:
      - bot
      - email
      - gets_mail
      - guest
      - id
      - metadata
      - name
      - staff
      - username
    MePatch:
      type: object
      properties:
        name:
          type: string
          description: Blank to go by my username.
          maxLength: 60
        email:
          description: For password resets.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Replaces it whole. Anyone who sees my results can read it.
        password:
          type: string
          description: Staff need it to change `email`.
          minLength: 1
          maxLength: 256
      additionalProperties: false
    Meeting:
      type: object
      properties:
        rank:
          type: integer
        field:
          type: integer
          description: How many were ranked.
        points:
          type: number
          format: double
        tournament:
          $ref: '#/components/schemas/TournamentName'
        closed_at:
          type: string
          format: date-time
        rating_change:
          type:
          - integer
          - 'null'
          description: Null if it did not rate the player.
        their_rank:
          type: integer
        their_points:
          type: number
          format: double
      required:
      - closed_at
      - field
      - points
      - rank
      - rating_change
      - their_points
      - their_rank
      - tournament
    Member:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        joined_at:
          type: string
          format: date-time
      required:
      - joined_at
      - player
    MemberPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Member'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Merge:
      type: object
      properties:
        games:
          type: integer
          description: How many became mine.
        entries:
          type: integer
          description: How many became mine.
        left_behind:
          type: array
          items:
            $ref: '#/components/schemas/TournamentName'
          description: Where the entry and its games stay the guest's.
      required:
      - entries
      - games
      - left_behind
    MergeBody:
      type: object
      properties:
        token:
          type: string
          description: The guest's.
          minLength: 1
          maxLength: 200
      required:
      - token
      additionalProperties: false
    Metadata:
      type: object
      additionalProperties: {}
    Move:
      type: string
      pattern: ^([DRU]|[A23456789TJQK][CDHS]>([1-7]|F[1-4]?))$
      description: '`D` draws, `R` redeals and `U` undoes. `9H>3` goes to a column
        and `AS>F` to a foundation.'
    MovesBody:
      type: object
      properties:
        at:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: The `move_count` that you last saw.
        moves:
          $ref: '#/components/schemas/MovesInput'
      required:
      - at
      - moves
      additionalProperties: false
    MovesInput:
      description: Like `D 9H>3 AS>F`, in any case, or a list of such.
      oneOf:
      - type: string
      - type: array
        items:
          type: string
    NewWebhookBody:
      type: object
      properties:
        url:
          type: string
          description: An http or https URL with a public address.
          minLength: 1
          maxLength: 2000
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
          description: By default all, or for a chat only openings and results.
          maxItems: 50
          minItems: 1
        tournament:
          type:
          - string
          - 'null'
          format: uuid
          description: By default, all that I organize.
        whole_server:
          type: boolean
          description: Every tournament. For superusers.
        series:
          type:
          - string
          - 'null'
          format: uuid
          description: Only the rounds of this series.
        format:
          allOf:
          - $ref: '#/components/schemas/WebhookFormat'
          description: By default, `vegas`.
      required:
      - url
      additionalProperties: false
    Notice:
      type: object
      properties:
        id:
          type: string
        kind:
          $ref: '#/components/schemas/NoticeKind'
        tournament:
          $ref: '#/components/schemas/TournamentName'
        sender:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Who invited, entered or cancelled.
        result:
          oneOf:
          - $ref: '#/components/schemas/Finish'
          - type: 'null'
          description: Mine, in a `result` or `revision`, if I was ranked.
        text:
          type: string
          description: What was announced, or empty.
        created_at:
          type: string
          format: date-time
        read:
          type: boolean
      required:
      - created_at
      - id
      - kind
      - read
      - result
      - sender
      - text
      - tournament
    NoticeKind:
      type: string
      enum:
      - invitation
      - entered
      - result
      - revision
      - cancelled
      - seated
      - match
      - announcement
      - rescheduled
      - opened
      - reminder
    Opponent:
      type: string
      enum:
      - anyone
      - live
      - bot
    Outlook:
      type: object
      description: How a stage would go with the present entrants, if they all turn
        up.
      properties:
        players:
          type: integer
        round_count:
          type: integer
        seconds:
          type: integer
          description: The longest that it can take, pauses included.
        note:
          type: string
          description: Why it has fewer rounds than were asked for, or empty.
      required:
      - note
      - players
      - round_count
      - seconds
    Par:
      type: object
      properties:
        cards:
          type: integer
        exact:
          type: boolean
          description: When false, show par as "at least `cards`".
        moves:
          type: string
          description: A line that reaches it.
      required:
      - cards
      - exact
      - moves
    PasswordResetBody:
      type: object
      properties:
        email:
          type: string
          format: email
          minLength: 1
          maxLength: 254
      required:
      - email
      additionalProperties: false
    PastGame:
      type: object
      properties:
        game:
          type:
          - string
          - 'null'
          format: uuid
          description: Its id, if I may replay it.
        kind:
          $ref: '#/components/schemas/GameKind'
        tournament:
          oneOf:
          - $ref: '#/components/schemas/TournamentName'
          - type: 'null'
          description: Null too if it is not mine to see.
        finished_at:
          type: string
          format: date-time
        cards:
          type: integer
        score:
          type: integer
        ruling:
          oneOf:
          - $ref: '#/components/schemas/PastGameRuling'
          - type: 'null'
        counted:
          type: boolean
          description: It is in the totals.
      required:
      - cards
      - counted
      - finished_at
      - game
      - kind
      - ruling
      - score
      - tournament
    PastGamePage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PastGame'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    PastGameRuling:
      type: string
      enum:
      - disqualified
      - void
      - cancelled
    Pending:
      type: object
      properties:
        detail:
          type: string
      required:
      - detail
    PlayMode:
      type: string
      enum:
      - live
      - offline
    Player:
      type: object
      description: A player as anyone sees them.
      properties:
        id:
          type: string
          format: uuid
        username:
          type: string
        name:
          type: string
          description: 'What to show: the display name, or the username.'
        guest:
          type: boolean
        bot:
          type: boolean
          description: It is the house, which the server plays in duels.
      required:
      - bot
      - guest
      - id
      - name
      - username
    PlayerResult:
      type: object
      properties:
        rank:
          type: integer
        field:
          type: integer
          description: How many were ranked.
        points:
          type: number
          format: double
        tournament:
          $ref: '#/components/schemas/TournamentName'
        closed_at:
          type: string
          format: date-time
        rating_change:
          type:
          - integer
          - 'null'
          description: Null if it did not rate the player.
      required:
      - closed_at
      - field
      - points
      - rank
      - rating_change
      - tournament
    PlayerResultPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/PlayerResult'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Position:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        cards:
          type: integer
          description: On the foundations.
        score:
          type: integer
        move_count:
          type: integer
        board:
          $ref: '#/components/schemas/Board'
        won:
          type: boolean
        dead:
          type: boolean
          description: No line turns a card or gets more cards home.
        redeals_left:
          type:
          - integer
          - 'null'
          description: Null for no limit.
        legal_moves:
          type: array
          items:
            $ref: '#/components/schemas/Move'
          description: All of them, in any order.
      required:
      - board
      - cards
      - dead
      - legal_moves
      - move_count
      - redeals_left
      - rules
      - score
      - won
    PracticeBody:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/RulesInput'
        deal:
          allOf:
          - $ref: '#/components/schemas/DealInput'
          description: By default, a fresh secret one.
        difficulty:
          allOf:
          - $ref: '#/components/schemas/Difficulty'
          description: By default, `any`.
      additionalProperties: false
    Preset:
      type: string
      enum:
      - vegas
      - vegas3
      - klondike
      - klondike3
      - thoughtful
    Problem:
      type: object
      description: An error, after RFC 9457.
      properties:
        status:
          type: integer
        title:
          type: string
        code:
          $ref: '#/components/schemas/ErrorCode'
        detail:
          type: string
          description: For a person. Its wording may change.
        errors:
          $ref: '#/components/schemas/FieldErrors'
      required:
      - status
      - title
      - code
      - detail
    Profile:
      type: object
      description: Totals count Vegas-scored games on deals that the server picked,
        late play aside.
      properties:
        games:
          type: integer
        wins:
          type: integer
        break_even_rate:
          type:
          - number
          - 'null'
          format: double
          description: The share, from 0 to 1, that made a profit.
        best_score:
          type:
          - integer
          - 'null'
        total:
          type: integer
          description: The running Vegas total.
        player:
          $ref: '#/components/schemas/Player'
        joined_at:
          type: string
          format: date-time
        relation:
          oneOf:
          - $ref: '#/components/schemas/RelationStatus'
          - type: 'null'
          description: To me.
        pending:
          type: integer
          description: Games being played or, for others' eyes, waiting for a close.
        since_reset:
          oneOf:
          - $ref: '#/components/schemas/SinceReset'
          - type: 'null'
        klondike:
          allOf:
          - $ref: '#/components/schemas/KlondikeTotals'
          description: Games in which only a win scores. They are in no other total.
        rating:
          oneOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        duel_rating:
          oneOf:
          - $ref: '#/components/schemas/DuelRating'
          - type: 'null'
          description: Null until a duel has rated the player.
      required:
      - best_score
      - break_even_rate
      - duel_rating
      - games
      - joined_at
      - klondike
      - pending
      - player
      - rating
      - relation
      - since_reset
      - total
      - wins
    Progress:
      type: object
      properties:
        number:
          type: integer
        commitment:
          type: string
        void:
          type: boolean
        attempts_left:
          type: integer
          description: That I have not started.
        games:
          type: array
          items:
            $ref: '#/components/schemas/GameSummary'
          description: Mine, in the order played.
      required:
      - attempts_left
      - commitment
      - games
      - number
      - void
    ProgressPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Progress'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Ranking:
      type: string
      enum:
      - total
      - wins
      - matchpoints
      - par
    RatedPlayer:
      type: object
      properties:
        rank:
          type: integer
          description: In the rating list.
        rating:
          type: integer
          description: 1000 for a newcomer.
        change:
          type: integer
          description: In the player's last rated tournament.
        events:
          type: integer
        mu:
          type: number
          format: double
          description: The estimate of skill.
        sigma:
          type: number
          format: double
          description: Its uncertainty.
        player:
          $ref: '#/components/schemas/Player'
      required:
      - change
      - events
      - mu
      - player
      - rank
      - rating
      - sigma
    Rating:
      type: object
      properties:
        rank:
          type: integer
          description: In the rating list.
        rating:
          type: integer
          description: 1000 for a newcomer.
        change:
          type: integer
          description: In the player's last rated tournament.
        events:
          type: integer
        mu:
          type: number
          format: double
          description: The estimate of skill.
        sigma:
          type: number
          format: double
          description: Its uncertainty.
      required:
      - change
      - events
      - mu
      - rank
      - rating
      - sigma
    RatingList:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatedPlayer'
        next:
          type:
          - string
          - 'null'
          format: uri
        me:
          oneOf:
          - $ref: '#/components/schemas/RatedPlayer'
          - type: 'null'
          description: My own row, on whatever page it is.
      required:
      - me
      - next
      - results
    ReadNoticesBody:
      type: object
      properties:
        ids:
          type: array
          items:
            type: string
            minLength: 1
          description: By default, all.
          maxItems: 200
      additionalProperties: false
    ReasonBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
      additionalProperties: false
    Recovery:
      type: object
      properties:
        issuer:
          $ref: '#/components/schemas/Player'
        tournament_name:
          type: string
        issued_at:
          type: string
          format: date-time
        used_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - issued_at
      - issuer
      - tournament_name
      - used_at
    RecoveryLink:
      type: object
      properties:
        url:
          type: string
          format: uri
          description: Whoever opens it first is signed in as this guest.
        expires_at:
          type: string
          format: date-time
      required:
      - expires_at
      - url
    RecoveryPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Recovery'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    RegisterBody:
      type: object
      properties:
        username:
          type: string
          description: Up to 40 characters, in any case.
          minLength: 1
          maxLength: 160
        password:
          type: string
          minLength: 1
          maxLength: 256
        name:
          type: string
          description: A display name, in any script.
          maxLength: 60
        email:
          description: For password resets.
          oneOf:
          - type: string
            format: email
            maxLength: 254
          - type: string
            maxLength: 0
      required:
      - password
      - username
      additionalProperties: false
    Relation:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        status:
          $ref: '#/components/schemas/RelationStatus'
        since:
          type: string
          format: date-time
      required:
      - player
      - since
      - status
    RelationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Relation'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    RelationStatus:
      type: string
      enum:
      - friend
      - incoming
      - outgoing
      - blocked
    RenameBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
        name:
          type: string
          minLength: 1
          maxLength: 60
        username:
          type: string
          description: Up to 40 characters, in any case.
          minLength: 1
          maxLength: 160
        locked:
          type: boolean
          description: The player cannot change the name back. By default, `true`.
      required:
      - name
      additionalProperties: false
    ReplayBody:
      type: object
      properties:
        deal:
          $ref: '#/components/schemas/DealInput'
        moves:
          $ref: '#/components/schemas/MovesInput'
        rules:
          $ref: '#/components/schemas/RulesInput'
      required:
      - deal
      - moves
      additionalProperties: false
    Report:
      type: object
      properties:
        id:
          type: string
          format: uuid
        reporter:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        tournament:
          type:
          - string
          - 'null'
          format: uuid
        reason:
          type: string
        status:
          $ref: '#/components/schemas/ReportStatus'
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - id
      - player
      - reason
      - reporter
      - status
      - tournament
    ReportBody:
      type: object
      properties:
        player:
          type: string
          format: uuid
        tournament:
          type: string
          format: uuid
          description: Or a competition. Give this or `player`.
        reason:
          type: string
          minLength: 1
          maxLength: 2000
      required:
      - reason
      additionalProperties: false
    ReportPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Report'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    ReportStatus:
      type: string
      enum:
      - open
      - acted
      - dismissed
    ResetTotalBody:
      type: object
      properties:
        at:
          type: string
          format: date-time
          description: By default, now.
      additionalProperties: false
    Review:
      type: object
      properties:
        par:
          $ref: '#/components/schemas/Par'
        cards:
          type: integer
          description: What the player got home.
        left_on_table:
          type: integer
          description: Par less `cards`.
        reachable:
          type: integer
          description: The most that could still be reached where the player stopped.
        exact:
          type: boolean
          description: When false, the search ran out and these are lower bounds.
        turning_points:
          type: array
          items:
            $ref: '#/components/schemas/TurningPoint'
        note:
          type: string
        accuracy:
          type:
          - number
          - 'null'
          format: double
          description: The percentage of the expected cards that the player's choices
            kept. Null if there were none.
        expected:
          type:
          - number
          - 'null'
          format: double
          description: The cards that sound play expects from the opening. Null in
            an older review.
        luck:
          type:
          - number
          - 'null'
          format: double
          description: The cards that the unseen cards gave or took.
        play:
          type:
          - number
          - 'null'
          format: double
          description: Those that the choices did. `cards` is `expected` + `luck`
            + `play`.
        looked:
          type: boolean
          description: Some choice was made after undo had shown covered cards.
        choices:
          type: array
          items:
            $ref: '#/components/schemas/Choice'
      required:
      - accuracy
      - cards
      - choices
      - exact
      - expected
      - left_on_table
      - looked
      - luck
      - note
      - par
      - play
      - reachable
      - turning_points
    ReviewFlagBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
        verdict:
          $ref: '#/components/schemas/Verdict'
      required:
      - reason
      - verdict
      additionalProperties: false
    Round:
      type: object
      properties:
        stage:
          type: integer
        number:
          type: integer
        format:
          allOf:
          - $ref: '#/components/schemas/StageFormat'
          description: Its stage's.
        name:
          type: string
        tournament:
          type:
          - string
          - 'null'
          format: uuid
          description: Null for a round that has only byes.
        status:
          $ref: '#/components/schemas/TournamentStatus'
        opens_at:
          type:
          - string
          - 'null'
          format: date-time
          description: Null while it is held.
        closes_at:
          type:
          - string
          - 'null'
          format: date-time
        match_count:
          type: integer
        matches:
          type: array
          items:
            $ref: '#/components/schemas/Match'
          description: The first 128.
        mine:
          oneOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
      required:
      - closes_at
      - format
      - match_count
      - matches
      - mine
      - name
      - number
      - opens_at
      - stage
      - status
      - tournament
    RoundPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Round'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    RuledEntry:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        status:
          $ref: '#/components/schemas/EntryStatus'
        ready:
          type: boolean
          description: They have said that they are ready for this race.
        team:
          type:
          - string
          - 'null'
        division:
          type:
          - string
          - 'null'
        withdrawn:
          type: boolean
          description: They left the competition while it was under way.
        joined_at:
          type: string
          format: date-time
        extra_attempts:
          type: object
          additionalProperties:
            type: integer
          description: Granted, by deal number.
        extra_seconds:
          type: integer
          description: Granted, for each game.
      required:
      - division
      - extra_attempts
      - extra_seconds
      - joined_at
      - player
      - ready
      - status
      - team
      - withdrawn
    Rules:
      type: object
      properties:
        draw:
          $ref: '#/components/schemas/RulesDraw'
        passes:
          type:
          - integer
          - 'null'
          maximum: 10
          minimum: 1
          description: Null for no limit.
        spaces:
          $ref: '#/components/schemas/RulesSpaces'
        thoughtful:
          type: boolean
        undo:
          $ref: '#/components/schemas/RulesUndo'
        scoring:
          $ref: '#/components/schemas/RulesScoring'
      required:
      - draw
      - passes
      - scoring
      - spaces
      - thoughtful
      - undo
    RulesDraw:
      type: integer
      enum:
      - 1
      - 3
    RulesInput:
      description: A preset, or a `preset` (by default `vegas`) with the fields to
        override.
      oneOf:
      - $ref: '#/components/schemas/Preset'
      - $ref: '#/components/schemas/CustomRules'
    RulesScoring:
      type: string
      enum:
      - vegas
      - win
    RulesSpaces:
      type: string
      enum:
      - kings
      - any
    RulesUndo:
      type: string
      enum:
      - unlimited
      - safe
      - none
    Ruling:
      type: object
      properties:
        action:
          $ref: '#/components/schemas/RulingAction'
        actor:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null when the server acted.
        player:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        deal_number:
          type:
          - integer
          - 'null'
        detail:
          type: string
        changes:
          type: string
          description: Old and new values in plain words, or empty.
        reason:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - action
      - actor
      - changes
      - created_at
      - deal_number
      - detail
      - player
      - reason
    RulingAction:
      type: string
      enum:
      - edit
      - extend
      - start
      - close
      - cancel
      - grant_attempt
      - grant_time
      - void_deal
      - disqualify
      - reinstate
      - remove
      - replace_code
      - set_organizers
      - read_standings
      - import_entrants
      - issue_links
      - reverify
      - review_flag
      - create
      - clone
      - invite
      - recover
      - pause
      - resume
      - end
      - set_password
      - set_email
      - set_role
      - announce
      - set_team
      - mail_links
      - set_seeds
      - hold
      - withdraw
      - award
      - rename
      - suspend
      - unsuspend
      - set_listing
      - dismiss_report
    RulingBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          minLength: 1
          maxLength: 500
      required:
      - reason
      additionalProperties: false
    RulingPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Ruling'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Screen:
      type: object
      properties:
        tournament:
          $ref: '#/components/schemas/Tournament'
        leaders:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Leader'
          description: The first 20, or null while they are hidden.
        entrants:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Entry'
          description: The first 40 to join a race. Otherwise null.
        progress:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/GameProgress'
          description: Every game of the 20 players with most cards. Null unless it
            is watched, and open or closing.
        boards:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/WatchedBoard'
          description: The latest game of the first 8 of them. Null unless `watch`
            lets the caller see all of these.
        rounds:
          type: array
          items:
            $ref: '#/components/schemas/Round'
          description: 'Of a competition: those of its latest stage.'
        table:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
          description: 'Of a competition: the top of that stage''s table.'
        url:
          type: string
          format: uri
          description: 'For organizers: the page to open on a projector.'
      required:
      - boards
      - entrants
      - leaders
      - progress
      - tournament
    Season:
      type: object
      properties:
        number:
          type: integer
        starts_at:
          type: string
          format: date-time
          description: When its first round opened.
        final:
          type: boolean
          description: No more of its rounds will close.
        winners:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
          description: Up to 10 who share first place, or lead so far.
      required:
      - final
      - number
      - starts_at
      - winners
    SeasonLength:
      type: string
      enum:
      - none
      - week
      - month
      - year
    SeasonPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Season'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    SeasonRow:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: The player's, if it was asked for.
        points:
          type: number
          format: double
        played:
          type: integer
          description: In how many of the closed tournaments they were ranked.
        streak:
          type: integer
          description: The closed rounds that they played in a row, in any season.
        group:
          type:
          - integer
          - 'null'
          description: In a league, from 1 at the top. `rank` is within it.
        move:
          oneOf:
          - $ref: '#/components/schemas/SeasonRowMove'
          - type: 'null'
          description: Where that place goes next season.
      required:
      - group
      - move
      - played
      - player
      - points
      - rank
      - streak
    SeasonRowMove:
      type: string
      enum:
      - up
      - down
    SeasonTable:
      type: object
      properties:
        season:
          type: integer
        streak:
          type: integer
          description: Mine, even while I have no row.
        groups:
          type:
          - integer
          - 'null'
          description: How many a league has.
        occurrences:
          type: integer
          description: How many closed tournaments it covers.
        best_of:
          type:
          - integer
          - 'null'
        field:
          type: integer
          description: How many players are ranked.
        me:
          oneOf:
          - $ref: '#/components/schemas/SeasonRow'
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/SeasonRow'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - best_of
      - field
      - groups
      - me
      - next
      - occurrences
      - results
      - season
      - streak
    Seat:
      type: object
      properties:
        rank:
          type: integer
          description: In their group, if there are groups.
        player:
          $ref: '#/components/schemas/Player'
        seed:
          type: integer
        group:
          type:
          - integer
          - 'null'
          description: From 1, in a round robin.
        points:
          type:
          - number
          - 'null'
          format: double
          description: Match points, in Swiss and a round robin.
        tiebreak:
          type:
          - number
          - 'null'
          format: double
          description: The rivals' match points in Swiss, and cards in a round robin.
        withdrawn:
          type: boolean
      required:
      - group
      - player
      - points
      - rank
      - seed
      - tiebreak
      - withdrawn
    Seed:
      description: Up to 200 characters in Unicode NFC. An integer means its decimal
        text.
      oneOf:
      - type: string
        minLength: 1
        maxLength: 800
      - type: integer
    SeedsBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
        players:
          type: array
          items:
            type: string
            format: uuid
          description: The top seeds, in order.
          maxItems: 10000
      required:
      - players
      additionalProperties: false
    Series:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        ranking:
          $ref: '#/components/schemas/Ranking'
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        play:
          $ref: '#/components/schemas/PlayMode'
        attempts:
          type: integer
        time_limit:
          type:
          - integer
          - 'null'
        standings:
          $ref: '#/components/schemas/StandingsMode'
        rated:
          type: boolean
        watch:
          $ref: '#/components/schemas/WatchMode'
        id:
          type: string
          format: uuid
        name:
          type: string
        description:
          type: string
        organizer:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null when the server runs it.
        time_zone:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        max_players:
          type:
          - integer
          - 'null'
        allow_guests:
          type: boolean
        listing:
          allOf:
          - $ref: '#/components/schemas/Listing'
          description: A moderator's choice, for a public one.
        metadata:
          $ref: '#/components/schemas/Metadata'
        status:
          $ref: '#/components/schemas/SeriesStatus'
        daily:
          type: boolean
          description: This is the server's daily deal.
        schedule:
          type: string
        starts_at:
          type: string
          format: date-time
        open_for:
          type:
          - integer
          - 'null'
        best_of:
          type:
          - integer
          - 'null'
        close_when_done:
          type: boolean
        season:
          $ref: '#/components/schemas/SeasonLength'
        season_number:
          type: integer
          description: Of the latest season, from 1.
        league:
          oneOf:
          - $ref: '#/components/schemas/League'
          - type: 'null'
        members_invite:
          type: boolean
        current:
          type:
          - string
          - 'null'
          format: uuid
          description: The latest of its tournaments that is still running.
        next_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the next one opens.
        member_count:
          type: integer
        created_at:
          type: string
          format: date-time
        member:
          type: boolean
          description: I am a member.
        organizing:
          type: boolean
          description: I may manage it.
        calendar_url:
          type: string
          format: uri
          description: Its iCalendar feed, which needs no token.
        invite_code:
          type: string
          description: For its organizer, and see `members_invite`.
        invite_url:
          type: string
          format: uri
        trouble:
          type: string
          description: 'For its organizer: why one could not open, or empty.'
        warning:
          type: string
          description: 'For its organizer: what the schedule skips, or empty.'
      required:
      - allow_guests
      - attempts
      - best_of
      - calendar_url
      - close_when_done
      - created_at
      - current
      - daily
      - deal_count
      - description
      - difficulty
      - id
      - league
      - listing
      - max_players
      - member
      - member_count
      - members_invite
      - metadata
      - name
      - next_at
      - open_for
      - organizer
      - organizing
      - play
      - ranking
      - rated
      - rules
      - schedule
      - season
      - season_number
      - standings
      - starts_at
      - status
      - tiebreak
      - time_limit
      - time_zone
      - visibility
      - watch
    SeriesBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        time_zone:
          type: string
          description: The zone whose clocks the schedule follows. By default, UTC.
          minLength: 1
          maxLength: 64
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          allOf:
          - $ref: '#/components/schemas/Ranking'
          description: By default `total`, or `wins` under win scoring.
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
          description: By default, `1`.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: By default, `any`.
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: By default, `private`.
        play:
          $ref: '#/components/schemas/PlayMode'
          description: By default, `live`.
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal. By default, `1`.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
          description: By default, `live`.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
          description: By default, `true`.
        rated:
          type: boolean
          description: By default, `false`.
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game. By default, `none`.
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Whoever can see it, or has its code, can read this.
        schedule:
          type: string
          description: '`daily` (the default), `weekly`, or like `FREQ=WEEKLY;BYDAY=MO,TH`.'
          minLength: 1
          maxLength: 500
        starts_at:
          type: string
          format: date-time
          description: By default, now. It sets the time of day and the weekday.
        open_for:
          type:
          - integer
          - 'null'
          maximum: 31622400
          minimum: 60
          description: Seconds for which each tournament stays open. By default, until
            the next.
        best_of:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: How many of a player's results count in the season table. By
            default, all.
        close_when_done:
          type: boolean
          description: Close a round once every member has played.
        season:
          allOf:
          - $ref: '#/components/schemas/SeasonLength'
          description: How often the table starts afresh. By default, `none`.
        league:
          oneOf:
          - $ref: '#/components/schemas/LeagueBody'
          - type: 'null'
          description: Splits the table into groups. It needs a `season`.
        members_invite:
          type: boolean
          description: Give every member the invite link.
        member:
          type: boolean
          description: Only when starting one. False, to run it without playing. By
            default, I play.
      required:
      - name
      additionalProperties: false
    SeriesPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Series'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    SeriesPatch:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        time_zone:
          type: string
          description: The zone whose clocks the schedule follows. By default, UTC.
          minLength: 1
          maxLength: 64
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          allOf:
          - $ref: '#/components/schemas/Ranking'
          description: By default `total`, or `wins` under win scoring.
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        visibility:
          $ref: '#/components/schemas/Visibility'
        play:
          $ref: '#/components/schemas/PlayMode'
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
        rated:
          type: boolean
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game.
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Whoever can see it, or has its code, can read this.
        schedule:
          type: string
          description: '`daily` (the default), `weekly`, or like `FREQ=WEEKLY;BYDAY=MO,TH`.'
          minLength: 1
          maxLength: 500
        starts_at:
          type: string
          format: date-time
          description: By default, now. It sets the time of day and the weekday.
        open_for:
          type:
          - integer
          - 'null'
          maximum: 31622400
          minimum: 60
          description: Seconds for which each tournament stays open. By default, until
            the next.
        best_of:
          type:
          - integer
          - 'null'
          maximum: 1000
          minimum: 1
          description: How many of a player's results count in the season table. By
            default, all.
        close_when_done:
          type: boolean
          description: Close a round once every member has played.
        season:
          allOf:
          - $ref: '#/components/schemas/SeasonLength'
          description: How often the table starts afresh. By default, `none`.
        league:
          oneOf:
          - $ref: '#/components/schemas/LeagueBody'
          - type: 'null'
          description: Splits the table into groups. It needs a `season`.
        members_invite:
          type: boolean
          description: Give every member the invite link.
        member:
          type: boolean
          description: Only when starting one. False, to run it without playing. By
            default, I play.
      additionalProperties: false
    SeriesStatus:
      type: string
      enum:
      - running
      - paused
      - ended
    Session:
      type: object
      properties:
        token:
          type: string
          description: 'Send it as `Authorization: Bearer <token>`. It is shown only
            once.'
        user:
          $ref: '#/components/schemas/Me'
      required:
      - token
      - user
    SetTeamBody:
      type: object
      properties:
        team:
          type:
          - string
          - 'null'
          description: One of its `teams`.
          minLength: 1
          maxLength: 60
        division:
          type:
          - string
          - 'null'
          description: One of its `divisions`.
          minLength: 1
          maxLength: 60
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
      additionalProperties: false
    SinceReset:
      type: object
      properties:
        games:
          type: integer
        wins:
          type: integer
        break_even_rate:
          type:
          - number
          - 'null'
          format: double
          description: The share, from 0 to 1, that made a profit.
        best_score:
          type:
          - integer
          - 'null'
        total:
          type: integer
          description: The running Vegas total.
        at:
          type: string
          format: date-time
      required:
      - at
      - best_score
      - break_even_rate
      - games
      - total
      - wins
    Slip:
      type: object
      properties:
        player:
          type: string
          format: uuid
        name:
          type: string
        email:
          type: string
          description: As listed, or empty.
        url:
          type: string
          format: uri
          description: Whoever opens it first becomes this player.
      required:
      - email
      - name
      - player
      - url
    SlipPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Slip'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Spread:
      type: object
      properties:
        cards:
          type: integer
        score:
          type: integer
        players:
          type: integer
      required:
      - cards
      - players
      - score
    Stage:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        ranking:
          $ref: '#/components/schemas/Ranking'
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        play:
          $ref: '#/components/schemas/PlayMode'
        attempts:
          type: integer
        time_limit:
          type:
          - integer
          - 'null'
        standings:
          $ref: '#/components/schemas/StandingsMode'
        rated:
          type: boolean
        watch:
          $ref: '#/components/schemas/WatchMode'
        format:
          $ref: '#/components/schemas/StageFormat'
        open_for:
          type: integer
        pause:
          type: integer
        advance:
          type:
          - integer
          - 'null'
        rounds:
          type:
          - integer
          - 'null'
        group_size:
          type:
          - integer
          - 'null'
        third_place:
          type: boolean
        start:
          $ref: '#/components/schemas/StartMode'
      required:
      - advance
      - attempts
      - deal_count
      - difficulty
      - format
      - group_size
      - open_for
      - pause
      - play
      - ranking
      - rated
      - rounds
      - rules
      - standings
      - start
      - third_place
      - tiebreak
      - time_limit
      - watch
    StageBody:
      type: object
      properties:
        format:
          $ref: '#/components/schemas/StageFormat'
        open_for:
          type: integer
          maximum: 7776000
          minimum: 60
          description: Seconds for each round. By default, a day.
        pause:
          type: integer
          maximum: 7776000
          minimum: 0
          description: Seconds before each round but the very first. By default, 60.
        advance:
          type:
          - integer
          - 'null'
          maximum: 1000000
          minimum: 1
          description: How many go on, or with `group_size` how many of each group.
        rounds:
          type:
          - integer
          - 'null'
          maximum: 30
          minimum: 1
          description: Swiss only. By default, log₂ of its players.
        group_size:
          type:
          - integer
          - 'null'
          maximum: 12
          minimum: 3
          description: Round robin only.
        third_place:
          type: boolean
          description: 'Knockout only: the losing semi-finalists meet too.'
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          $ref: '#/components/schemas/Ranking'
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
          description: By default, 3 for a match and 1 for a field.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: By default, `any`.
        play:
          $ref: '#/components/schemas/PlayMode'
          description: By default, `live`.
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal. By default, `1`.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
          description: By default, `live`.
        rated:
          type: boolean
          description: By default, `false`.
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game. By default, `none`.
        start:
          allOf:
          - $ref: '#/components/schemas/StartMode'
          description: '`together` makes a race, with one clock for all. By default,
            `anytime`.'
      required:
      - format
      additionalProperties: false
    StageFormat:
      type: string
      enum:
      - field
      - knockout
      - swiss
      - round_robin
    StageTable:
      type: object
      properties:
        me:
          oneOf:
          - $ref: '#/components/schemas/Seat'
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - me
      - next
      - results
    Standing:
      type: object
      properties:
        rank:
          type: integer
        player:
          $ref: '#/components/schemas/Player'
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: The player's, if it was asked for.
        team:
          type:
          - string
          - 'null'
        division:
          type:
          - string
          - 'null'
        points:
          type: number
          format: double
        scores:
          type: array
          items:
            type:
            - integer
            - 'null'
          description: One for each deal.
        cards:
          type: array
          items:
            type:
            - integer
            - 'null'
        games:
          type: array
          items:
            type:
            - string
            - 'null'
            format: uuid
          description: Once final.
      required:
      - cards
      - division
      - player
      - points
      - rank
      - scores
      - team
    Standings:
      type: object
      properties:
        final:
          type: boolean
        as_of:
          type: string
          format: date-time
        revision:
          type: integer
        field:
          type: integer
          description: How many players are ranked.
        me:
          oneOf:
          - $ref: '#/components/schemas/Standing'
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - as_of
      - field
      - final
      - me
      - next
      - results
      - revision
    StandingsAround:
      type: string
      enum:
      - me
    StandingsMode:
      type: string
      enum:
      - live
      - after_play
      - after_close
    StartMode:
      type: string
      enum:
      - anytime
      - together
    StartRoundBody:
      type: object
      properties:
        reason:
          type: string
          description: For the audit log. If the act bears on the result, the archive
            publishes it too.
          maxLength: 500
        opens_at:
          type: string
          format: date-time
          description: By default, now.
      additionalProperties: false
    StillPlaying:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        playing:
          type:
          - boolean
          - 'null'
          description: In a game now, or else with one yet to start. Null while I
            am an entrant who may not see standings.
      required:
      - player
      - playing
    StillPlayingPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/StillPlaying'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    SuspendBody:
      type: object
      properties:
        reason:
          type: string
          description: The player is told it.
          minLength: 1
          maxLength: 500
        until:
          type:
          - string
          - 'null'
          format: date-time
          description: By default, it is for good.
      required:
      - reason
      additionalProperties: false
    Team:
      type: object
      properties:
        rank:
          type: integer
        team:
          type: string
        points:
          type: number
          format: double
        players:
          type: array
          items:
            $ref: '#/components/schemas/TeamPlayer'
          description: Those who count, best first.
      required:
      - players
      - points
      - rank
      - team
    TeamPlayer:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        points:
          type: number
          format: double
      required:
      - player
      - points
    Teams:
      type: object
      properties:
        final:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/Team'
        next:
          type:
          - string
          - 'null'
          format: uri
          description: Always null, since one page holds every team.
      required:
      - final
      - next
      - results
    TermsPatch:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        opens_at:
          type: string
          format: date-time
          description: By default, now. A race waits for its host.
        closes_at:
          type: string
          format: date-time
        time_zone:
          type: string
          description: The zone in which the admin shows times.
          minLength: 1
          maxLength: 64
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          allOf:
          - $ref: '#/components/schemas/Ranking'
          description: By default `total`, or `wins` under win scoring.
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        visibility:
          $ref: '#/components/schemas/Visibility'
        play:
          $ref: '#/components/schemas/PlayMode'
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
        invited_only:
          type: boolean
          description: Only those invited or entered by name can play.
        rated:
          type: boolean
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game.
        start:
          allOf:
          - $ref: '#/components/schemas/StartMode'
          description: '`together` makes a race, with one clock for all.'
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From then on, nobody can join.
        waiting_list:
          type: boolean
          description: When it is full, newcomers queue for a freed seat.
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        divisions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        team_size:
          type: integer
          maximum: 100
          minimum: 1
          description: How many of a team's best players count.
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Whoever can see it, or has its code, can read this.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/DealInput'
          description: Or `deal_count`.
          maxItems: 100
          minItems: 1
      additionalProperties: false
    Tiebreak:
      type: string
      enum:
      - moves
      - time
    Token:
      type: object
      properties:
        id:
          type: string
          format: uuid
        created_at:
          type: string
          format: date-time
        used_at:
          type: string
          format: date-time
          description: To within a day.
        current:
          type: boolean
          description: This request carries it.
      required:
      - created_at
      - current
      - id
      - used_at
    TokenPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Token'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    Tournament:
      type: object
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        ranking:
          $ref: '#/components/schemas/Ranking'
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
        difficulty:
          $ref: '#/components/schemas/Difficulty'
        play:
          $ref: '#/components/schemas/PlayMode'
        attempts:
          type: integer
        time_limit:
          type:
          - integer
          - 'null'
        standings:
          $ref: '#/components/schemas/StandingsMode'
        rated:
          type: boolean
        watch:
          $ref: '#/components/schemas/WatchMode'
        id:
          type: string
          format: uuid
        name:
          type: string
        description:
          type: string
        organizer:
          oneOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
          description: Null when the server runs it.
        time_zone:
          type: string
        visibility:
          $ref: '#/components/schemas/Visibility'
        max_players:
          type:
          - integer
          - 'null'
        allow_guests:
          type: boolean
        listing:
          allOf:
          - $ref: '#/components/schemas/Listing'
          description: A moderator's choice, for a public one.
        metadata:
          $ref: '#/components/schemas/Metadata'
        entrant_count:
          type: integer
        invited_only:
          type: boolean
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
        waiting_list:
          type: boolean
        teams:
          type: array
          items:
            type: string
        divisions:
          type: array
          items:
            type: string
        team_size:
          type: integer
        closed_at:
          type:
          - string
          - 'null'
          format: date-time
        cancel_reason:
          type: string
        caveats:
          type: array
          items:
            $ref: '#/components/schemas/Caveat'
          description: What a player should know before joining, or of its result.
        revision:
          type: integer
          description: 'Of the final results: 0 until the close, then from 1.'
        created_at:
          type: string
          format: date-time
        entry:
          oneOf:
          - $ref: '#/components/schemas/EntryStatus'
          - type: 'null'
          description: Mine.
        team:
          type:
          - string
          - 'null'
          description: Mine.
        division:
          type:
          - string
          - 'null'
          description: Mine.
        withdrawn:
          type: boolean
          description: I have left the competition while it was under way.
        waiting:
          type:
          - integer
          - 'null'
          description: My place on the waiting list, from 1.
        invited:
          type: boolean
          description: I was invited by name.
        organizing:
          type: boolean
          description: I may manage it.
        calendar_url:
          type: string
          format: uri
          description: Its iCalendar file, which needs no token.
        invite_code:
          type: string
          description: For organizers, and a challenge's entrants.
        invite_url:
          type: string
          format: uri
        status:
          $ref: '#/components/schemas/TournamentStatus'
        start:
          $ref: '#/components/schemas/StartMode'
        awaiting_start:
          type: boolean
          description: A race waits for its host, and `opens_at` means nothing yet.
        opens_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        closed_early:
          type: boolean
        ranking_explained:
          type: string
        secret_deals:
          type: boolean
        commitments:
          type: array
          items:
            type: string
          description: Empty until the deals are chosen.
        challenge:
          type: boolean
        duel:
          type: boolean
        competition:
          type:
          - string
          - 'null'
          format: uuid
          description: The one that this is a round of. If it equals `id`, this is
            its roster.
        series:
          type:
          - string
          - 'null'
          format: uuid
          description: The one that this is a round of.
        rematch:
          type:
          - string
          - 'null'
          format: uuid
          description: Never a cancelled one.
        rematch_of:
          type:
          - string
          - 'null'
          format: uuid
        ready:
          type: boolean
          description: I have said that I am ready for this race.
        streak:
          type: integer
          description: 'Only from `/daily/`, with a token: the days that I played
            in a row.'
      required:
      - allow_guests
      - attempts
      - awaiting_start
      - calendar_url
      - cancel_reason
      - caveats
      - challenge
      - closed_at
      - closed_early
      - closes_at
      - commitments
      - competition
      - created_at
      - deal_count
      - description
      - difficulty
      - division
      - divisions
      - duel
      - entrant_count
      - entries_close_at
      - entry
      - id
      - invited
      - invited_only
      - listing
      - max_players
      - metadata
      - name
      - opens_at
      - organizer
      - organizing
      - play
      - ranking
      - ranking_explained
      - rated
      - ready
      - rematch
      - rematch_of
      - revision
      - rules
      - secret_deals
      - series
      - standings
      - start
      - status
      - team
      - team_size
      - teams
      - tiebreak
      - time_limit
      - time_zone
      - visibility
      - waiting
      - waiting_list
      - watch
      - withdrawn
    TournamentBody:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 120
        opens_at:
          type: string
          format: date-time
          description: By default, now. A race waits for its host.
        closes_at:
          type: string
          format: date-time
          description: Only a race or a challenge may leave it out.
        time_zone:
          type: string
          description: The zone in which the admin shows times. By default, `UTC`.
          minLength: 1
          maxLength: 64
        rules:
          $ref: '#/components/schemas/RulesInput'
        ranking:
          allOf:
          - $ref: '#/components/schemas/Ranking'
          description: By default `total`, or `wins` under win scoring.
        tiebreak:
          oneOf:
          - $ref: '#/components/schemas/Tiebreak'
          - type: 'null'
        deal_count:
          type: integer
          maximum: 100
          minimum: 1
          description: By default, `1`.
        difficulty:
          $ref: '#/components/schemas/Difficulty'
          description: By default, `any`.
        visibility:
          $ref: '#/components/schemas/Visibility'
          description: By default, `private`.
        play:
          $ref: '#/components/schemas/PlayMode'
          description: By default, `live`.
        attempts:
          type: integer
          maximum: 100
          minimum: 1
          description: At each deal. By default, `1`.
        time_limit:
          type:
          - integer
          - 'null'
          maximum: 2592000
          minimum: 1
          description: Seconds for each game, or for a whole race.
        standings:
          $ref: '#/components/schemas/StandingsMode'
          description: By default, `live`.
        max_players:
          type:
          - integer
          - 'null'
          maximum: 10000000
          minimum: 1
        allow_guests:
          type: boolean
          description: By default, `true`.
        invited_only:
          type: boolean
          description: Only those invited or entered by name can play. By default,
            `false`.
        rated:
          type: boolean
          description: By default, `false`.
        watch:
          allOf:
          - $ref: '#/components/schemas/WatchMode'
          description: What others see of a running game. By default, `none`.
        start:
          allOf:
          - $ref: '#/components/schemas/StartMode'
          description: '`together` makes a race, with one clock for all. By default,
            `anytime`.'
        description:
          type: string
          description: Plain text, shown on its page.
          maxLength: 4000
        entries_close_at:
          type:
          - string
          - 'null'
          format: date-time
          description: From then on, nobody can join.
        waiting_list:
          type: boolean
          description: When it is full, newcomers queue for a freed seat. By default,
            `false`.
        teams:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        divisions:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 60
          description: Names that entrants choose from.
          maxItems: 200
        team_size:
          type: integer
          maximum: 100
          minimum: 1
          description: How many of a team's best players count. By default, `3`.
        metadata:
          allOf:
          - $ref: '#/components/schemas/Metadata'
          description: Whoever can see it, or has its code, can read this.
        deals:
          type: array
          items:
            $ref: '#/components/schemas/DealInput'
          description: Or `deal_count`.
          maxItems: 100
          minItems: 1
        players:
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 40
          description: The usernames or ids of those to invite.
          maxItems: 200
      required:
      - name
      additionalProperties: false
    TournamentDeal:
      type: object
      description: Only `number`, `commitment` and `void` show before the close.
      properties:
        commitment:
          type: string
        seed:
          type: string
        pysol:
          type: string
        salt:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
        number:
          type: integer
        void:
          type: boolean
        par:
          oneOf:
          - $ref: '#/components/schemas/Par'
          - type: 'null'
          description: Null until it is solved.
        spread:
          type: array
          items:
            $ref: '#/components/schemas/Spread'
          description: Of the games that count, fewest cards first.
      required:
      - commitment
      - number
      - void
    TournamentName:
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        status:
          $ref: '#/components/schemas/TournamentStatus'
        is_competition:
          type: boolean
          description: It is a whole competition, and this is its id.
      required:
      - id
      - is_competition
      - name
      - status
    TournamentPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Tournament'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    TournamentStatus:
      type: string
      enum:
      - preparing
      - scheduled
      - open
      - closing
      - closed
      - cancelled
    TournamentsRole:
      type: string
      enum:
      - organizer
      - entrant
      - invited
    TurningPoint:
      type: object
      properties:
        move_index:
          type: integer
          description: In the game's log, from 0.
        move:
          $ref: '#/components/schemas/Move'
        before:
          type: integer
          description: The most cards that could be reached before the move.
        after:
          type: integer
        lost:
          type: integer
          description: '`before` less `after`.'
        better:
          allOf:
          - $ref: '#/components/schemas/Move'
          description: A move that kept `before` within reach.
        exact:
          type: boolean
      required:
      - after
      - before
      - better
      - exact
      - lost
      - move
      - move_index
    Unread:
      type: object
      properties:
        unread:
          type: integer
          description: In the whole inbox.
      required:
      - unread
    UsernameBody:
      type: object
      properties:
        username:
          type: string
          description: Up to 40 characters, in any case.
          minLength: 1
          maxLength: 160
        player:
          type: string
          format: uuid
          description: An id, in place of `username`.
      additionalProperties: false
    ValuedMove:
      type: object
      properties:
        moves:
          type: string
          description: A move, after any that prepare it. Empty is to finish.
        cards:
          type: number
          format: double
          description: How many are expected home at the end.
        error:
          type: number
          format: double
          description: The standard error of `cards`.
      required:
      - cards
      - error
      - moves
    Verdict:
      type: string
      enum:
      - open
      - dismissed
      - upheld
    Verification:
      type: object
      properties:
        id:
          type: string
          format: uuid
        status:
          $ref: '#/components/schemas/VerificationStatus'
        total:
          type: integer
          description: The games that were stored when it began.
        checked:
          type: integer
          description: Games, so far.
        difference_count:
          type: integer
        created_at:
          type: string
          format: date-time
        finished_at:
          type:
          - string
          - 'null'
          format: date-time
      required:
      - checked
      - created_at
      - difference_count
      - finished_at
      - id
      - status
      - total
    VerificationPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Verification'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    VerificationStatus:
      type: string
      enum:
      - running
      - passed
      - failed
    Visibility:
      type: string
      enum:
      - private
      - public
    Waiter:
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        since:
          type: string
          format: date-time
      required:
      - player
      - since
    WaiterPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Waiter'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    WatchMode:
      type: string
      enum:
      - none
      - progress
      - boards
    WatchedBoard:
      type: object
      properties:
        game:
          type: string
          format: uuid
        board:
          $ref: '#/components/schemas/Board'
      required:
      - board
      - game
    Webhook:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
        tournament:
          type:
          - string
          - 'null'
          format: uuid
        series:
          type:
          - string
          - 'null'
          format: uuid
        whole_server:
          type: boolean
        format:
          $ref: '#/components/schemas/WebhookFormat'
        enabled:
          type: boolean
        disabled_reason:
          type: string
        created_at:
          type: string
          format: date-time
      required:
      - created_at
      - disabled_reason
      - enabled
      - events
      - format
      - id
      - series
      - tournament
      - url
      - whole_server
    WebhookEvent:
      type: string
      enum:
      - tournament.opened
      - entry.created
      - game.finished
      - tournament.closed
      - tournament.revised
    WebhookFormat:
      type: string
      enum:
      - vegas
      - discord
      - slack
    WebhookPage:
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Webhook'
        next:
          type:
          - string
          - 'null'
          format: uri
      required:
      - next
      - results
    WebhookWithSecret:
      type: object
      properties:
        id:
          type: string
          format: uuid
        url:
          type: string
        events:
          type: array
          items:
            $ref: '#/components/schemas/WebhookEvent'
        tournament:
          type:
          - string
          - 'null'
          format: uuid
        series:
          type:
          - string
          - 'null'
          format: uuid
        whole_server:
          type: boolean
        format:
          $ref: '#/components/schemas/WebhookFormat'
        enabled:
          type: boolean
        disabled_reason:
          type: string
        created_at:
          type: string
          format: date-time
        secret:
          type: string
          description: Verifies signatures. It is shown only once.
      required:
      - created_at
      - disabled_reason
      - enabled
      - events
      - format
      - id
      - secret
      - series
      - tournament
      - url
      - whole_server
  securitySchemes:
    appKey:
      type: http
      scheme: bearer
      description: An app's key, made in the admin panel.
    screenKey:
      type: http
      scheme: bearer
      description: 'A projector''s key: what follows the # in the `url` of `get_screen`.'
    token:
      type: http
      scheme: bearer
      description: A player's token, from `register`, `create_guest` or `log_in`.
