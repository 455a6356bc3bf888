/* Par by visiting every position that legal moves reach. It shares no code or shortcut with the solver.
 *
 * A line of input is: the draw, the passes (0 for no limit), 1 if any card may take a space, and the 52 cards.
 * They are the columns, each from its bottom, and then the stock from the first card drawn.
 * A line of output is the par, or -1 if the deal has more than LIMIT positions and no win was among them.
 */
#include <stdio.h>
#include <string.h>

enum { LIMIT = 500000, SLOTS = 1 << 21 };
enum { TABLE = 52, HOME, STOCK, WASTE };

/* A card is 13 * suit + rank. It lies on another card or in one of the places above, so columns have no order. */
typedef struct { char on[52], face_down[52], redeals; } Position;

static Position seen[LIMIT + 1000];
static int count, slots[SLOTS], best;
/* Positions still to visit, listed by their progress. The order only makes a win turn up sooner. */
static int first[128], next[LIMIT + 1000];
static int draw, passes, any_space, talon[24];

static int rank(int card) { return card % 13; }
static int is_red(int card) { return card / 13 == 1 || card / 13 == 2; }

static void reach(Position p) {
    unsigned long long hash = 0;
    int home = 0, face_up = 0;
    for (int card = 0; card < 52; card++) {
        hash = (hash + p.on[card]) * 0x9E3779B97F4A7C15ULL;
        home += p.on[card] == HOME;
        face_up += !p.face_down[card];
    }
    int slot = (hash >> 40) % SLOTS;
    for (; slots[slot]; slot = (slot + 1) % SLOTS)
        if (!memcmp(&seen[slots[slot]], &p, sizeof p)) return;
    seen[slots[slot] = ++count] = p;
    next[count] = first[home + face_up];
    first[home + face_up] = count;
    if (home > best) best = home;
}

static void move(Position p, int card, int target) {
    if (p.on[card] < TABLE) p.face_down[(int)p.on[card]] = 0;
    p.on[card] = target;
    reach(p);
}

static void turn_the_stock(Position p) {
    int drawn = 0;
    for (int i = 0; i < 24 && drawn < draw; i++)
        if (p.on[talon[i]] == STOCK) p.on[talon[i]] = WASTE, drawn++;
    if (!drawn) {
        if (passes && ++p.redeals == passes) return;
        for (int i = 0; i < 24; i++)
            if (p.on[talon[i]] == WASTE) p.on[talon[i]] = STOCK;
    }
    reach(p);
}

static void visit(Position p) {
    int covered[WASTE + 1] = {0}, waste_top = -1;
    for (int card = 0; card < 52; card++) covered[(int)p.on[card]]++;
    for (int i = 0; i < 24; i++)
        if (p.on[talon[i]] == WASTE) waste_top = talon[i];

    turn_the_stock(p);
    for (int card = 0; card < 52; card++) {
        int in_a_column = p.on[card] <= TABLE && !p.face_down[card];
        int tops_a_foundation = p.on[card] == HOME && (rank(card) == 12 || p.on[card + 1] != HOME);
        if (!in_a_column && !tops_a_foundation && card != waste_top) continue;
        if (covered[TABLE] < 7 && (any_space || rank(card) == 12)) move(p, card, TABLE);
        for (int target = rank(card) + 1; rank(card) < 12 && target < 52; target += 13)
            if (p.on[target] <= TABLE && !covered[target] && is_red(target) != is_red(card)) move(p, card, target);
        if (!covered[card] && (rank(card) == 0 || p.on[card - 1] == HOME)) move(p, card, HOME);
    }
}

static int par(Position start) {
    memset(slots, 0, sizeof slots);
    memset(first, 0, sizeof first);
    count = best = 0;
    reach(start);
    while (best < 52) {
        int progress = 104;
        while (progress && !first[progress]) progress--;
        if (!progress) break;
        if (count > LIMIT) return -1;
        int index = first[progress];
        first[progress] = next[index];
        visit(seen[index]);
    }
    return best;
}

static int read_card(void) {
    static const char ranks[] = "A23456789TJQK", suits[] = "CDHS";
    char name[3] = "AC";
    scanf("%2s", name);
    return 13 * (strchr(suits, name[1]) - suits) + (strchr(ranks, name[0]) - ranks);
}

int main(void) {
    while (scanf("%d %d %d", &draw, &passes, &any_space) == 3) {
        Position start = {0};
        for (int column = 0; column < 7; column++)
            for (int row = 0, below = TABLE; row <= column; row++) {
                int card = read_card();
                start.on[card] = below;
                start.face_down[card] = row < column;
                below = card;
            }
        for (int i = 0; i < 24; i++) start.on[talon[i] = read_card()] = STOCK;
        printf("%d\n", par(start));
    }
}
