/* Gives the users of common.h all of minesweeper.h too, unless it would not compile: in C89, or
 * after a macro of the program, such as `count`, that has the name of one of its fields or
 * parameters. The list is generated; docs/c.md says how.
 */

#if defined(_MSC_VER) || defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#if !(0 \
    || defined action || defined answer || defined bbbv || defined bbbv_per_second \
    || defined bitmap || defined board || defined bot || defined budget \
    || defined buffer || defined bytes || defined cancel || defined candidates \
    || defined capacity || defined cell || defined cells || defined choice \
    || defined clicks || defined clue || defined clues || defined column \
    || defined columns || defined context || defined copy || defined count \
    || defined deductions || defined document || defined each || defined efficiency \
    || defined enabled || defined error || defined exact || defined first_click \
    || defined flood || defined format || defined found || defined fraction \
    || defined game || defined generator_version || defined height || defined hint \
    || defined id || defined ignored || defined input || defined is_exact \
    || defined kind || defined layout || defined length || defined level \
    || defined limit || defined limits || defined line || defined mark \
    || defined max_bbbv || defined message || defined min_bbbv || defined mine_count \
    || defined mines || defined moved || defined moves || defined moves_shown \
    || defined name || defined needed || defined next || defined next_word \
    || defined no_guess || defined now_ms || defined offset || defined opened \
    || defined other || defined outcome || defined pos || defined position \
    || defined probabilities || defined progress || defined question_marks || defined reason \
    || defined replay || defined report || defined request || defined reserved \
    || defined risk || defined row || defined rows || defined ruled \
    || defined scores || defined seed || defined settings || defined shape \
    || defined shown || defined snapshot || defined solved_bbbv || defined solver \
    || defined start || defined state || defined status || defined steps \
    || defined strength || defined stride || defined struct_size || defined text \
    || defined time_ms || defined trusted || defined value || defined version \
    || defined view || defined width || defined word_count || defined x \
    || defined y)
#include "../../minesweeper.h"
#endif
#endif
