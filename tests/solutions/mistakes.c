/* A solution of the fork puzzle with one selectable bug: cc -DMISTAKE=no_rows mistakes.c
   An unknown name, such as `none`, selects no bug. The tests parse the names from this file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The second macro expands MISTAKE before it is stringified. */
#define STRINGIFY(name) #name
#define EXPAND_AND_STRINGIFY(macro) STRINGIFY(macro)
#define IS(name) (strcmp(EXPAND_AND_STRINGIFY(MISTAKE), #name) == 0)

enum { PADDING = 4, PADDED_SIZE = 1000 + 2 * PADDING };
static const int JUMPS[8][2] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
static const int RAYS[8][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}, {-1, 0}, {0, -1}, {-1, -1}, {-1, 1}};
static char squares[PADDED_SIZE][PADDED_SIZE];
static int line_counts[4][4 * PADDED_SIZE], n, m;

#define QUEEN(x, y) squares[(x) + PADDING][(y) + PADDING]

static int read_byte(void) {
    static unsigned char buffer[1 << 16];
    static size_t offset, length;
    if (offset == length) offset = 0, length = fread(buffer, 1, sizeof buffer, stdin);
    return length ? buffer[offset++] : EOF;
}

static int read_number(void) {
    int byte, value = 0;
    while ((byte = read_byte()) != EOF && byte < '0') {}
    for (; byte >= '0'; byte = read_byte()) value = 10 * value + byte - '0';
    return value;
}

static int is_on_board(int x, int y) { return x >= 1 && y >= 1 && x <= n && y <= n; }

/* Returns the queen counter of one of the four lines through (x, y), selected by `line_kind`. */
static int *get_line_counter(int line_kind, int x, int y) {
    int indices[4] = {y, x, x - y, x + y};
    if (IS(diagonal_by_absolute_difference)) indices[2] = abs(x - y);
    if (IS(diagonals_wrap_around)) indices[2] = (x - y + n) % n, indices[3] = (x + y) % n;
    if (IS(diagonal_index_clamped_to_1000) && indices[3] > 1000) indices[3] = 1000;
    if (IS(both_diagonals_share_an_array) && line_kind == 2)
        return &line_counts[3][PADDED_SIZE + x - y + n];
    if (IS(rows_and_columns_share_an_array) && line_kind == 0) line_kind = 1, indices[1] = y;
    return &line_counts[line_kind][PADDED_SIZE + indices[line_kind]];
}

static int has_queen_on_ray(int x, int y, int ray_index) {
    int max_distance = IS(ray_length_limited_to_7) ? 7 : IS(ray_length_off_by_one) ? n - 2 : n;
    for (int step = IS(rays_skip_adjacent_square) ? 2 : 1; step <= max_distance; step++) {
        int target_x = x + step * RAYS[ray_index][0], target_y = y + step * RAYS[ray_index][1];
        if (!is_on_board(target_x, target_y)) break;
        if (QUEEN(target_x, target_y)) return 1;
    }
    return 0;
}

static int is_safe(int x, int y) {
    if (IS(ray_length_limited_to_7) || IS(ray_length_off_by_one) || IS(rays_skip_adjacent_square) ||
        IS(seven_rays) || IS(rays_ignore_occupied_square)) {
        for (int ray_index = IS(seven_rays); ray_index < 8; ray_index++)
            if (has_queen_on_ray(x, y, ray_index)) return 0;
        return !QUEEN(x, y) || IS(rays_ignore_occupied_square);
    }
    int is_ignored[4] = {IS(no_rows), IS(no_columns), IS(no_diagonals), IS(no_anti_diagonals)};
    for (int line_kind = 0; line_kind < 4; line_kind++) {
        int queen_count = *get_line_counter(line_kind, x, y);
        if (IS(line_marks_toggle)) queen_count %= 2;
        if (IS(line_count_in_signed_byte)) queen_count = (signed char)queen_count;
        if (IS(line_count_in_unsigned_byte)) queen_count = (unsigned char)queen_count;
        if (IS(shortest_diagonal_is_skipped) && line_kind == 3 && x + y == 3) queen_count = 0;
        if (IS(row_1000_is_never_marked) && line_kind == 0 && y == 1000) queen_count = 0;
        if (queen_count > 0 && !is_ignored[line_kind]) return 0;
    }
    return 1;
}

/* Simulates a set of queens whose key concatenates X and Y, so that (1, 13) collides with (11, 3). */
static int has_key(int x, int y) {
    char key[16];
    for (int split_index = 1,
        length = sprintf(key, "%d%d", x, y); split_index < length; split_index++) {
        int target_x = 0, target_y = atoi(key + split_index);
        for (int i = 0; i < split_index; i++) target_x = 10 * target_x + key[i] - '0';
        if (key[split_index] != '0' && is_on_board(target_x, target_y) && QUEEN(target_x, target_y))
            return 1;
    }
    return 0;
}

/* Returns whether another square on the board has a queen and the same key `stride * x + y`. */
static int has_alias(int stride, int x, int y) {
    return (y > stride && QUEEN(x + 1, y - stride)) || (y + stride <= n && QUEEN(x - 1, y + stride));
}

static int count_targets(int x, int y) {
    int target_count = 0;
    for (int jump = IS(seven_jumps); jump < 8; jump++) {
        int jump_index = IS(duplicate_jump) && jump == 5 ? 4 : jump;
        int target_x = x + JUMPS[jump_index][0], target_y = y + JUMPS[jump_index][1];
        if (IS(jumps_wrap_around))
            target_x = (target_x + 2 * n - 1) % n + 1, target_y = (target_y + 2 * n - 1) % n + 1;
        if (IS(jumps_carry_into_next_row) && target_y > n) target_x++, target_y -= n;
        if (IS(one_jump_wraps_from_the_second_line) && jump == 4 && target_y == 0)
            target_x--, target_y = n;
        if (IS(one_jump_wraps_with_stride_n_plus_1) && jump == 0 && target_y == n + 2)
            target_x++, target_y = 1;
        if (IS(one_index_wraps_at_minus_one) && jump == 5 && target_x == -1) target_x = n;
        if (IS(one_jump_misses_the_first_row) && jump == 2 && target_y == 1) continue;
        if (IS(one_bounds_check_reads_stale_queen) && jump == 1 && target_x == n + 1)
            target_count += QUEEN(target_x, target_y);
        if (IS(one_carry_is_lost_at_64) && jump == 7 && y == 62) continue;
        if (IS(jumps_miss_the_last_column) && target_x == n) continue;
        if (IS(keys_concatenate_digits) && is_on_board(target_x, target_y) &&
            !QUEEN(target_x, target_y))
            target_count += has_key(target_x, target_y);
        if (IS(queen_key_stride_999) && is_on_board(target_x, target_y) && !QUEEN(target_x, target_y))
            target_count += has_alias(999, target_x, target_y);
        target_count += QUEEN(target_x, target_y) &&
                 (is_on_board(target_x, target_y) || IS(only_the_new_board_is_cleared));
    }
    return target_count;
}

static void clear_board(void) {
    int had_last_queen = QUEEN(n, n);
    if (IS(only_the_new_board_is_cleared) || IS(one_bounds_check_reads_stale_queen))
        for (int x = 1; x <= n; x++) memset(&QUEEN(x, 1), 0, n);
    else if (!IS(queens_are_not_cleared))
        memset(squares, 0, sizeof squares);
    if (IS(last_square_is_not_cleared) || (IS(last_square_of_1000_is_not_cleared) && n == 1000))
        QUEEN(n, n) = had_last_queen;
    for (int line_kind = 0; line_kind < 4 - IS(one_diagonal_is_not_cleared); line_kind++) {
        int is_partial = IS(lines_cleared_below_1000) && line_kind < 2;
        memset(line_counts[line_kind], 0,
            (is_partial ? PADDED_SIZE + 1000 : 4 * PADDED_SIZE) * sizeof(int));
    }
}

int main(void) {
    long fork_count = 0, step_count = 0;
    int case_count = read_number();
    if (IS(at_most_nine_cases) && case_count > 9) case_count = 9;
    while (case_count-- > 0) {
        n = read_number(), m = read_number();
        if (IS(queen_count_in_16_bits)) m = (unsigned short)m;
        if ((IS(boards_below_3x3_are_not_read) && n < 3) ||
            (IS(full_boards_are_not_read) && m == n * n)) {
            puts("0");
            continue;
        }
        if (IS(no_answer_for_an_empty_board) && m == 0) continue;
        if (IS(aborts_at_1000000_queens) && m == 1000000) abort();
        clear_board();
        for (int queen_index = 0; queen_index < m; queen_index++) {
            int x = read_number(), y = read_number();
            if (IS(coordinates_in_a_byte)) x = (unsigned char)x, y = (unsigned char)y;
            if (IS(only_100000_queens_are_kept) && queen_index >= 100000) continue;
            QUEEN(x, y) = !(IS(queen_index_in_16_bits) && queen_index > 65535);
            for (int line_kind = 0; line_kind < 4; line_kind++) ++*get_line_counter(line_kind, x, y);
            step_count += 4 * n - 4 - abs(x - y) - abs(x + y - n - 1);
        }
        /* Simulates a timeout of O(N * M) marking. `step_count` is the total length of all queens'
           rays, which is 3.3 billion for a full board of N = 1000. */
        if (IS(cubic_marking) && step_count > 3000000000) abort();
        if (!IS(count_is_not_reset)) fork_count = 0;
        int last_coordinate = n + IS(counts_out_of_bounds_squares) - IS(last_row_and_column_skipped);
        if (IS(at_most_999_lines) && last_coordinate == 1000) last_coordinate--;
        for (int x = !IS(squares_counted_from_zero); x <= last_coordinate; x++)
            for (int y = !IS(squares_counted_from_zero); y <= last_coordinate; y++) {
                int target_count = count_targets(x, y), is_corner = (x == 1 || x == n) &&
                    (y == 1 || y == n);
                if (target_count < 2 - IS(one_queen_counts_as_fork) || !is_safe(x, y)) continue;
                if ((IS(exactly_two_queens) && target_count > 2) ||
                    (IS(at_most_seven_queens) && target_count > 7))
                    continue;
                if ((IS(corners_skipped) && is_corner) || (IS(skips_3x3_board) && n == 3)) continue;
                if (IS(occupancy_key_stride_999) && has_alias(999, x, y)) continue;
                if (IS(fork_key_stride_999) && y == 1 && n == 1000 && x > 1 &&
                    count_targets(x - 1, n) >= 2 && is_safe(x - 1, n))
                    continue;
                fork_count += IS(counts_queen_pairs) ? target_count * (target_count - 1) / 2 : 1;
            }
        if (IS(count_in_a_byte)) fork_count = (unsigned char)fork_count;
        if (IS(count_in_16_bits)) fork_count = (unsigned short)fork_count;
        printf("%ld\n", IS(skips_dense_boards) && m > n * n / 2 ? 0 : fork_count);
    }
    return 0;
}
