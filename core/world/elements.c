#include "core/world/elements.h"

#include "core/world/ground.h"

// At full spread a cell gives each neighbour a fifth of their difference. A larger share would
// overshoot when all four take it.
enum { FLOW_DIVISOR = (DIRECTION_COUNT + 1) * FULL_SPREAD };

static int larger(int a, int b) {
    return a > b ? a : b;
}

static uint8_t add_saturating(uint8_t a, uint8_t b) {
    return a + b > UINT8_MAX ? UINT8_MAX : (uint8_t)(a + b);
}

// Returns the elements that the firings will make.
static ElementMask remove_reactants(World *world, const Firings *firings) {
    ElementMask products = 0;
    for (size_t i = 0; i < firings->count; i++) {
        Firing firing = firings->items[i];
        const Reaction *reaction = &world->chemistry.reactions[firing.reaction];
        if (!reaction->keeps_target) {
            ground_put(world, firing.index, reaction->target, 0);
        }
        if (reaction->spends_agent) {
            ground_put(world, firing.index, reaction->agent, 0);
        }
        for (int j = 0; j < reaction->product_count; j++) {
            products |= element_bit(reaction->products[j].element);
        }
    }
    return products;
}

// Also notes the amounts in `made`.
static void add_products(World *world, const Firings *firings, int element) {
    Ground *ground = world->ground;
    for (size_t i = 0; i < firings->count; i++) {
        int index = firings->items[i].index;
        const Reaction *reaction = &world->chemistry.reactions[firings->items[i].reaction];
        for (int j = 0; j < reaction->product_count; j++) {
            Product product = reaction->products[j];
            if (product.element == element) {
                uint8_t held = ground->amounts[element][index];
                ground_put(world, index, element, add_saturating(held, product.amount));
                ground->made[index] = add_saturating(ground->made[index], product.amount);
            }
        }
    }
}

// Notes in `gains` what flows from the `count` listed cells, and lists the empty cells that it
// reaches. Returns the new count.
static int find_flows(World *world, int element, int count) {
    const Grid grid = world->grid;
    const Element traits = world->chemistry.elements[element];
    const uint8_t *amounts = world->ground->amounts[element];
    int16_t *gains = world->ground->gains;
    int *listed = world->ground->listed;
    for (int i = 0, holders = count; i < holders; i++) {
        int index = listed[i];
        int held = amounts[index];
        if ((held - traits.settles) * traits.spread < FLOW_DIVISOR) {
            continue;
        }
        unsigned clear = grid.clear_sides[index];
        int lost = 0;
#pragma GCC unroll 4
        for (Direction side = 0; side < DIRECTION_COUNT; side++) {
            int neighbour = grid_across(&grid, index, clear, side);
            unsigned drop = larger(held - larger(amounts[neighbour], traits.settles), 0);
            int flow = (int)(drop * traits.spread / FLOW_DIVISOR);
            if (amounts[neighbour] == 0 && gains[neighbour] == 0) {
                listed[count++] = neighbour;
            }
            gains[neighbour] = (int16_t)(gains[neighbour] + flow);
            lost += flow;
        }
        gains[index] = (int16_t)(gains[index] - lost);
    }
    return count;
}

// Leaves `gains` and `made` empty.
static void spread_and_fade(World *world, int element) {
    Ground *ground = world->ground;
    int count = cell_set_list(&ground->holders[element], ground->listed);
    if (world->chemistry.elements[element].spread) {
        count = find_flows(world, element, count);
    }
    int fade = world->chemistry.elements[element].fade;
    const uint8_t *amounts = ground->amounts[element];
    const int *listed = ground->listed;
    int16_t *gains = ground->gains;
    uint8_t *made = ground->made;
    for (int i = 0; i < count; i++) {
        int index = listed[i];
        int held = amounts[index] + gains[index];
        int spared = held < made[index] ? held : made[index];
        gains[index] = 0;
        made[index] = 0;
        ground_put(world, index, element, (uint8_t)larger(held - fade, spared));
    }
}

bool world_step_elements(World *world, Firings *firings) {
    if (!reactions_find(world, firings)) {
        return false;
    }
    ElementMask products = remove_reactants(world, firings);
    for (int element = 0; world->ground && element < world->chemistry.element_count; element++) {
        const Element *traits = &world->chemistry.elements[element];
        bool is_made = products & element_bit(element);
        if (is_made) {
            add_products(world, firings, element);
        }
        if (is_made || traits->spread || traits->fade) {
            spread_and_fade(world, element);
        }
    }
    return true;
}
