/* Gives the users of common.h all of minesweeper.h too, unless it would not compile: in C89, or
 * after a macro of the program, such as `count`, that has the name of one of its fields or
 * parameters. The list is generated; docs/c.md says how.
 */

#if defined(_MSC_VER) || defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#if !(0 \
    || defined action || defined answer || defined avoidable_guesses || defined bbbv \
    || defined bbbv_per_second || defined bitmap || defined board || defined bot \
    || defined budget || defined buffer || defined bytes || defined cancel \
    || defined candidates || defined capacity || defined cell || defined cell_count \
    || defined cell_size || defined cells || defined chances || defined changed \
    || defined changes || defined choice || defined clicks || defined clue \
    || defined clue_set_steps || defined clues || defined column || defined columns \
    || defined constraints || defined context || defined copy || defined correctness \
    || defined count || defined deductions || defined difficulty || defined document \
    || defined double_clicks || defined each || defined effective || defined efficiency \
    || defined elapsed_ms || defined enabled || defined entries || defined error \
    || defined estimated_seconds || defined event || defined events || defined events_shown \
    || defined exact || defined file || defined first_click || defined flag \
    || defined flags || defined flood || defined forced || defined format \
    || defined found || defined fraction || defined game || defined generator_version \
    || defined grade || defined guesses || defined has_seed || defined has_start \
    || defined height || defined hidden || defined hint || defined hit_mine \
    || defined id || defined ignored || defined input || defined is_dead \
    || defined is_exact || defined kind || defined known || defined layout \
    || defined least_risk || defined left || defined legend || defined length \
    || defined level || defined limit || defined limits || defined line \
    || defined log10 || defined luck || defined mark || defined max_bbbv \
    || defined message || defined min_bbbv || defined mine || defined mine_count \
    || defined mine_count_steps || defined mines || defined move_risk || defined moved \
    || defined moves || defined moves_shown || defined name || defined needed \
    || defined new_now_ms || defined next || defined next_word || defined no_guess \
    || defined now_ms || defined offset || defined old_now_ms || defined one_clue_steps \
    || defined opened || defined other || defined outcome || defined outcomes \
    || defined path || defined play || defined playback || defined point \
    || defined pos || defined position || defined probabilities || defined progress \
    || defined question_marks || defined reason || defined recording || defined replay \
    || defined report || defined request || defined reserved || defined review \
    || defined right || defined risk || defined row || defined rows \
    || defined rqp || defined ruled || defined safe || defined safe_count \
    || defined safest || defined scores || defined seed || defined seek_step \
    || defined settings || defined shape || defined shown || defined skip \
    || defined snapshot || defined solved || defined solved_bbbv || defined solver \
    || defined start || defined state || defined status || defined steps \
    || defined stnb || defined strength || defined stride || defined struct_size \
    || defined summary || defined survival_chance || defined text || defined throughput \
    || defined time_ms || defined totals || defined tracker || defined trusted \
    || defined two_clues_steps || defined value || defined verdict || defined version \
    || defined view || defined wasted_clicks || defined whole || defined width \
    || defined word_count || defined x || defined y || defined zero)
#include "../../minesweeper.h"
#endif
#endif
