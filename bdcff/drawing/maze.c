/* Mazes. Each is first worked out as a plan, whose even columns and rows are corridors and whose
 * odd ones are walls, and then stretched to the widths that the object asks for. */
#include "bdcff/drawing/plotter.h"

enum { SOLID = CW_ELEMENT_WALL, CARVED = CW_ELEMENT_SPACE };

/* In the order in which the draws name them. */
static const CwPoint carving_steps[4] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
static const CwPoint braiding_steps[4] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
enum { TRIED_VERTICAL = 0x3, TRIED_HORIZONTAL = 0xc, TRIED_ALL = 0xf };

static gboolean is_carved(const CwGrid *plan, int x, int y)
{
    return cw_grid_contains(plan, x, y) && (int)cw_grid_get(plan, x, y) == CARVED;
}

static gboolean can_carve(const CwGrid *plan, int x, int y)
{
    return cw_grid_contains(plan, x, y) && (int)cw_grid_get(plan, x, y) == SOLID;
}

static void carve(CwGrid *plan, int x, int y)
{
    if (cw_grid_contains(plan, x, y))
        cw_grid_set(plan, x, y, (CwElement)CARVED);
}

/* An index into carving_steps, which may have been tried already. */
static guint draw_direction(CwTwister *twister, int bias, guint tried)
{
    gboolean horizontal = (int)cw_twister_roll(twister, 100) < bias;
    guint axis = horizontal ? TRIED_HORIZONTAL : TRIED_VERTICAL;
    if ((tried & axis) == axis)
        horizontal = !horizontal;
    return 2 * horizontal + cw_twister_roll(twister, 2);
}

typedef struct {
    gint16 x;
    gint16 y;
    guint8 tried;
} Junction;

/* A depth-first search, with the way back kept in an array. */
static void carve_corridors(CwGrid *plan, CwTwister *twister, int bias)
{
    g_autofree Junction *way = g_new(Junction, (plan->width / 2 + 1) * (plan->height / 2 + 1));
    int depth = 0;
    way[0] = (Junction){0, 0, 0};
    carve(plan, 0, 0);

    while (depth >= 0) {
        Junction *at = &way[depth];
        if (at->tried == TRIED_ALL) {
            depth--;
            continue;
        }
        guint direction = draw_direction(twister, bias, at->tried);
        at->tried |= 1U << direction;
        CwPoint step = carving_steps[direction];
        Junction next = {at->x + 2 * step.x, at->y + 2 * step.y, 0};
        if (can_carve(plan, next.x, next.y)) {
            carve(plan, at->x + step.x, at->y + step.y);
            carve(plan, next.x, next.y);
            way[++depth] = next;
        }
    }
}

static void open_dead_end(CwGrid *plan, CwTwister *twister, int x, int y)
{
    CwPoint walls[4];
    guint n_walls = 0;
    guint n_ways = 0;
    for (int i = 0; i < 4; i++) {
        CwPoint next = {x + braiding_steps[i].x, y + braiding_steps[i].y};
        n_ways += is_carved(plan, next.x, next.y);
        if (can_carve(plan, next.x, next.y))
            walls[n_walls++] = next;
    }
    if (n_ways == 1 && n_walls > 0) {
        CwPoint wall = walls[cw_twister_roll(twister, n_walls)];
        carve(plan, wall.x, wall.y);
    }
}

static void braid(CwGrid *plan, CwTwister *twister)
{
    for (int y = 0; y < plan->height; y += 2) {
        for (int x = 0; x < plan->width; x += 2)
            open_dead_end(plan, twister, x, y);
    }
}

/* The one path that runs along both sides of every corridor. */
static CwGrid *trace_outline(const CwGrid *plan)
{
    CwGrid *outline = cw_grid_new(2 * plan->width - 1, 2 * plan->height - 1, (CwElement)SOLID);
    for (int y = 0; y < plan->height; y++) {
        for (int x = 0; x < plan->width; x++) {
            if (!is_carved(plan, x, y))
                continue;
            for (CwDirection side = CW_DIRECTION_UP; side < CW_N_DIRECTIONS; side++) {
                CwPoint step = cw_direction_step(side);
                if (!cw_direction_is_orthogonal(side) || !is_carved(plan, x + step.x, y + step.y))
                    carve(outline, 2 * x + 1 + step.x, 2 * y + 1 + step.y);
            }
        }
    }
    return outline;
}

static int count_squares(const CwObject *maze, int cells)
{
    int wall = MAX(maze->wall_width, 1);
    int corridors = (cells + wall) / (wall + MAX(maze->path_width, 1));
    return maze->maze_kind == CW_MAZE_UNICURSAL ? corridors / 2 * 2 : 2 * corridors - 1;
}

/* NULL if the box has no room for a corridor. */
static CwGrid *make_plan(const CwObject *maze, CwBox box, guint32 seed)
{
    int across = count_squares(maze, cw_box_width(box));
    int down = count_squares(maze, cw_box_height(box));
    if (across < 1 || down < 1)
        return NULL;

    CwTwister twister;
    cw_twister_seed(&twister, seed);
    g_autoptr(CwGrid) plan = cw_grid_new(across, down, (CwElement)SOLID);
    carve_corridors(plan, &twister, maze->bias);
    if (maze->maze_kind == CW_MAZE_BRAID)
        braid(plan, &twister);
    return maze->maze_kind == CW_MAZE_UNICURSAL ? trace_outline(plan) : g_steal_pointer(&plan);
}

/* The column or row of the plan that covers a cell, counted from the corner of the box. */
static int square_at(const CwObject *maze, int cell)
{
    int path = MAX(maze->path_width, 1);
    int period = path + MAX(maze->wall_width, 1);
    return cell / period * 2 + (cell % period >= path);
}

void cw_plot_maze(CwPlotter *plotter, const CwObject *maze, guint32 seed)
{
    CwBox box = cw_object_get_box(maze);
    g_autoptr(CwGrid) plan = make_plan(maze, box, seed);
    for (int y = box.top; y <= box.bottom; y++) {
        int row = square_at(maze, y - box.top);
        for (int x = box.left; x <= box.right; x++) {
            gboolean is_path = plan != NULL && is_carved(plan, square_at(maze, x - box.left), row);
            cw_plot(plotter, x, y, is_path ? maze->other : maze->element);
        }
    }
}
