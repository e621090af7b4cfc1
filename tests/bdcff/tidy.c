/* What the tidy form looks like. That it plays the same is checked for every pack of every test. */
#include "bdcff/tidy.h"
#include "tests/bdcff/tests.h"

#define HEAD "[BDCFF]\nVersion=0.5\n"
#define TAIL "[/cave]\n[/game]\n[/BDCFF]\n"

typedef struct {
    const char *name;
    const char *text;
    const char *tidy;
    const char *gap; /* part of what GDash is said to lack; NULL if nothing */
} Form;

static const Form forms[] = {
    {"hand-typed",
     "\xef\xbb\xbf; first\r\n[Cave]\r\n name = A ; B\r\ncavetime= 5   6 ; why\r\nMood = fine\r\n"
     "acideffect=nut\r\n[MAP] ; rows\r\nPX",
     HEAD "[game]\n\n; first\n[cave]\nName=A ; B\n; why\nCaveTime=5 6\nMood = fine\n"
          "Effect=ACIDEffect NUT\nSize=40 22 0 0 1 0\n; rows\n[map]\nPX\n[/map]\n" TAIL},
    {"dialect", "[cave]\nSize=3 1\nTargetFps=8\nOpenVerticalBorders=true\n[map]\nq%V",
     HEAD "[mapcodes]\nLength=1\n1=MEGABOULDER\n[/mapcodes]\n[game]\n\n[cave]\nSize=3 1 0 0 2 0\n"
          "FrameTime=125\nBorderProperties.lineshift=true\n[map]\nO1e\n[/map]\n" TAIL},
    {"dialect-that-stays", "[cave]\nSize=2 1\nOpenVerticalBorders=false\n[map]\nQq",
     HEAD "[mapcodes]\nLength=1\n1=FIREFLYr\n[/mapcodes]\n[game]\n\n[cave]\nSize=2 1 0 0 1 0\n"
          "OpenVerticalBorders=false\nBorderProperties.lineshift=true\n[map]\nQ1\n[/map]\n" TAIL,
     "OpenVerticalBorders"},
    {"wide-codes", "CaveSize=2 1\n[mapcodes]\nLength=2\nP1=INBOX\nnt=NUT\n[cave]\n[map]\nP1nt",
     HEAD "[mapcodes]\nLength=1\n1=NUT\n[/mapcodes]\n[game]\n\n[cave]\nSize=2 1 0 0 1 0\n"
          "[map]\nP1\n[/map]\n" TAIL},
    {"odd-codes", "[mapcodes]\n =DIRT\n==NUT\n[cave]\nSize=3 1\n[map]\nP =",
     HEAD "[mapcodes]\nLength=1\n1=NUT\n[/mapcodes]\n[game]\n\n[cave]\nSize=3 1 0 0 2 0\n"
          "[map]\nP.1\n[/map]\n" TAIL},
    {"prose", "Try this:\nName=A\n[cave]\nSize=1 1\n[notes]\nhard\nCaveTime=1\n[/notes]",
     HEAD "[game]\n; Try this:\nName=A\n\n[cave]\nSize=1 1 0 0 0 0\n[notes]\nhard\n; "
          "CaveTime=1\n[/notes]\n" TAIL},
    {"extra-words",
     "[cave]\nSize=1 1\n[objects]\nFillRect=0 0 0 0 NUT NUT the last ; one\nPoint=0 0 NUT too ; "
     "grouped",
     HEAD "[game]\n\n[cave]\nSize=1 1 0 0 0 0\n[objects]\n; the last ; one\nFillRect=0 0 0 0 NUT\n"
          "; too\nPoint=0 0 NUT ; grouped\n[/objects]\n" TAIL},
    {"old-intermission", "[cave]\nIntermission=yes\nColors=Red Red Red Lt.Blue",
     HEAD "[game]\n\n[cave]\nIntermission=true\nColors=Black Red Red Red LightBlue\n"
          "Size=40 22 0 0 19 11\n[objects]\nFillRect=0 11 39 21 STEELWALL\n"
          "FillRect=19 0 39 21 STEELWALL\n[/objects]\n" TAIL},
    {"moves", "[cave]\nSize=200 1\n[demo]\n.3rcdl2t9\n[replay]\nsuccess=YES\nr r",
     HEAD "[game]\n\n[cave]\nSize=200 1 0 0 199 0\n[demo]\n.3 r cdl2\n[/demo]\n[replay]\n"
          "Success=true\nMovements=r2\n[/replay]\n" TAIL,
     "128"},
    {"faulty-lines-stay",
     "[cave]\nSize=x\nTargetFps=y\n[objects]\n<Level=2>\nPoint=1  z LIGHTBOULDER\nPoint=1 1 "
     "LIGHTBOULDER",
     HEAD "[game]\n\n[cave]\nSize=x\nTargetFps=y\n[objects]\n[Level=2]\nPoint=1  z LIGHTBOULDER\n"
          "Point=1 1 LIGHTBOULDER\n[/Level]\n[/objects]\n" TAIL,
     "LIGHTBOULDER"},
};

static void test_form(gconstpointer data)
{
    const Form *row = data;
    g_autoptr(CwPack) pack = load_text(row->text);
    g_autoptr(CwPack) tidy = cw_pack_tidy(pack, NULL);
    assert_text(tidy, row->tidy);
    assert_tidies_well(pack);

    g_autoptr(GPtrArray) gaps = cw_pack_list_gdash_gaps(tidy);
    g_assert_cmpuint(gaps->len, ==, row->gap != NULL);
    if (row->gap != NULL)
        g_assert_nonnull(strstr(((const CwDiagnostic *)gaps->pdata[0])->message, row->gap));
}

void add_tidy_tests(void)
{
    ADD_TABLE("/tidy", forms, test_form);
}
