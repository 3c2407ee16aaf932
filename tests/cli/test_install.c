// The program as it is installed: away from its sources, and with assets that may be broken.
#include <string.h>

#include "support/check.h"
#include "support/shell.h"

// Takes the build that is under test as it stands.
#define MAKE                                                                                       \
    "MAKEFLAGS= make -s -o all BUILD=$(dirname $CARVE) DESTDIR=\"$TMPDIR/a root\" PREFIX=/opt "
#define PREFIX "\"$TMPDIR/a root/opt\""
#define SHOOT " --size 64x36 --screenshot $TMPDIR/installed.png"

static int install(void **) {
    return shell(MAKE "install").status;
}

TEST(it_plays_from_any_folder_through_the_path_and_a_symlink) {
    Outcome outcome =
        shell("unset CARVE_ASSETS; ln -sf " PREFIX "/bin/carve $TMPDIR/link; cd /;"
              "$TMPDIR/link fruit" SHOOT " && PATH=" PREFIX "/bin carve ski" SHOOT
              " && $TMPDIR/link solve jump --seed 1 --at 0 --speed 20 --method neural");
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
}

TEST(a_missing_or_broken_asset_is_named) {
    const char *const assets[] = {"fruit/apple.svg", "ui/icon.svg", "lang/en.ini",
                                  "jump-network.txt"};
    const char *const harms[] = {"rm", "echo junk >"};
    for (int i = 0; i < 8; i++) {
        install(nullptr);
        Outcome outcome = shell("%s " PREFIX "/share/carve/%s; CARVE_ASSETS= " PREFIX
                                "/bin/carve fruit --lang en" SHOOT,
                                harms[i % 2], assets[i / 2]);
        assert_int_equal(outcome.status, 1);
        assert_int_equal(count_lines(outcome.err), 1);
        assert_non_null(strstr(outcome.err, assets[i / 2]));
    }
}

TEST(uninstalling_removes_every_file_but_the_players) {
    assert_true(count_lines(shell("find " PREFIX " -type f").out) > 50);
    assert_int_equal(shell("touch " PREFIX "/share/carve/profile.ini;" MAKE "uninstall").status, 0);
    assert_string_equal(shell("cd " PREFIX "; find . -type f").out, "./share/carve/profile.ini\n");
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_from_any_folder_through_the_path_and_a_symlink),
        cmocka_unit_test(a_missing_or_broken_asset_is_named),
        cmocka_unit_test(uninstalling_removes_every_file_but_the_players),
    };
    return cmocka_run_group_tests(tests, install, nullptr);
}
