/* The rules of each family, by example. A grid has no outside, so a single row is its own floor and
 * ceiling. */
#include "tests/sim/sketch.h"

#define SURE_PUSH "PushingBoulderProb=1 1;"

static const Example players[] = {
    {"/sim/player/digs", "", "Wp..W", "r2", "W  pW"},
    {"/sim/player/stops-at-a-wall", "", "WpwW", "r", "WpwW"},
    {"/sim/player/snaps", "", "Wp.W", "R", "Wp W"},
    {"/sim/player/steps-sideways-for-a-diagonal", "", "p.W/..W", "dr", " pW/..W"},
    {"/sim/player/steps-diagonally-if-allowed", "DiagonalMovement=true", "p.W/..W", "dr",
     " .W/.pW"},
    {"/sim/player/pushes", SURE_PUSH, "pr W/WWWW", "r", " prW/WWWW"},
    {"/sim/player/pushes-without-following", SURE_PUSH, "pr W/WWWW", "R", "p rW/WWWW"},
    {"/sim/player/cannot-push-two", SURE_PUSH, "prr /WWWW", "r", "prr /WWWW"},
    {"/sim/player/cannot-push-a-mega-boulder", SURE_PUSH "m=MEGABOULDER", "pm W/WWWW", "r",
     "pm W/WWWW"},
    {"/sim/player/pushes-a-mega-boulder-after-a-sweet",
     "m=MEGABOULDER;S=SWEET;PushingMegaStonesAfterSweet=true", "pSm W/WWWWW", "r2", "  pmW/WWWWW"},
    {"/sim/player/pushes-a-box-with-fire", "z=SOKOBANBOX", "pz W", "r R", "p zW"},
    {"/sim/player/pushes-a-bladder-aside", "u=BLADDER;1=BLADDERd1", "WWW/puW/W W", "r",
     "WWW/ pW/W1W"},
    {"/sim/player/needs-a-key-for-each-door", "k=KEY1;1=DOOR1", "pk11W", "r3", "  p1W"},
    {"/sim/player/leaves-dirt-for-a-clock", "t=CLOCK", "ptW", "r", "p.W"},
    {"/sim/player/teleports", "T=TELEPORTER", "pTWT W", "r", " TWTpW"},
    {"/sim/player/sinks-in-lava", "", "pLW", "r", " LW"},
    {"/sim/player/frees-trapped-diamonds", "k=DIAMONDRELEASEKEY;t=TRAPPEDDIAMOND", "tpkt/WWWW",
     ". r .", "d pd/WWWW"},
    {"/sim/player/opens-the-exit", "DiamondsRequired=1;1=OUTBOXopen", "pdX/WWW", ". R", "p 1/WWW"},
    {"/sim/player/bombs-a-plus-of-wall", "z=BOMB", "WWW.W/pz.../WWW.W", "r2 R l2 .12",
     "WWWwW/p www/WWWwW"},
    {"/sim/player/fires-a-rocket", "z=ROCKET_LAUNCHER", "WWWWWW/pz   w/WWWWWW", "r R .3",
     "WWWWWW/ p ***/WWWWWW"},
    {"/sim/player/hammers", "h=PNEUMATIC_HAMMER;1=WALLED_KEY2;2=KEY2", "ph W/WW1W", "r R .5",
     " p W/WW2W"},
    {"/sim/player/stirs-everything-still", "u=POT;SkeletonsForPot=0;1=GUYSTIRRING",
     "puWr/WWW /WWW ", "r .3", " 1Wr/WWW /WWW "},
    {"/sim/player/turns-gravity",
     "GravitationSwitchActive=true;GravitationChangeDelay=1;z=GRAVITY_SWITCH", "pzWr  W/WWWWWWW",
     "r .9", "pzW  rW/WWWWWWW"},
    {"/sim/player/gives-up", "HatchingDelay=1", "WpW", ". k", "W*W"},
    {"/sim/birth/takes-four-frames-from-an-even-one", "HatchingDelay=1", "P.W", "r5", "p.W"},
    {"/sim/birth/obeys-in-the-fifth", "HatchingDelay=1", "P.W", "r6", " pW"},
};

static const Example falling[] = {
    {"/sim/falling/falls-and-lands", "", "r/ / /W", ".3", " / /r/W"},
    {"/sim/falling/rolls-left-first", "", " r / w /WWW", ".", "R  / w /WWW"},
    {"/sim/falling/rolls-right-if-it-must", "", " r /.w /WWW", ".", "  R/.w /WWW"},
    {"/sim/falling/stays-on-steel", "", " r / W /WWW", ".", " r / W /WWW"},
    {"/sim/falling/follows-a-slope", "z=WALLSLOPEDUPRIGHT", " r / z /WWW", ".", "  R/ z /WWW"},
    {"/sim/falling/flies-up", "z=FLYINGDIAMOND", "W/ / /z", ".3", "W/z/ / "},
    {"/sim/falling/rests-on-a-player", "", "r/p/W", ".3", "r/p/W"},
    {"/sim/falling/crushes-a-player", "", ".R./.p./.W.", ".", "***/***/*W*"},
    {"/sim/falling/cracks-a-nut", "n=NUT", "R/n/W", ".6", "r/d/W"},
    {"/sim/falling/soil-crushes-nobody", "z=DIRTBALLf;1=DIRTBALL", "z/p/W", ".", "1/p/W"},
    {"/sim/falling/nitro-lands-on-dirt", "z=NITROf;1=NITRO", "z/./W", ".", "1/./W"},
    {"/sim/falling/nitro-explodes-on-a-wall", "z=NITROf", ".z./.w./WWW", ".5", "   /   /WWW"},
    {"/sim/falling/is-milled", "", "R/M/ /W", ".2", " /M/d/W"},
    {"/sim/falling/is-lost-in-a-blocked-wall", "", "R/M/./W", ".", " /M/./W"},
    {"/sim/falling/builds-a-tomb-for-a-doll", "DummyProperties.penalty=true", ".R./.F./.W.", ".5",
     "WWW/WGW/WWW"},
    {"/sim/falling/waiting-boulder-starts-chasing", "z=WAITINGBOULDER;1=CHASINGBOULDER", "z/ /W",
     ".", " /1/W"},
    {"/sim/falling/wall-drops-on-a-player", "z=FALLINGWALL", "WzW/W W/WpW/WWW", ".2",
     "W*W/W*W/W*W/WWW"},
    {"/sim/falling/bladder-rises-in-eight-frames", "z=BLADDERd1", "W/ /z", ".8", "W/z/ "},
    {"/sim/falling/bladder-becomes-a-clock", "z=BLADDERd1;t=CLOCK", "F/z/W", ".5", "F/t/W"},
    {"/sim/falling/spender-turns-to-steel", "z=BLADDERSPENDER;1=BLADDERd1", "W/ /z", ".5", "W/1/W"},
};

static const Example creatures[] = {
    {"/sim/creatures/firefly-turns-left", "", "W W/ O /W W", ".", "WoW/   /W W"},
    {"/sim/creatures/butterfly-turns-right", "", "W W/ B /W W", ".", "W W/   /WcW"},
    {"/sim/creatures/reversed-fly-walks-backwards", "EnemyDirectionProperties.startbackwards=true",
     "W W/ O /W W", ".", "WqW/   /W W"},
    {"/sim/creatures/caged-fly-spins", "", "WWW/WOW/WWW", ".7", "WWW/WoW/WWW"},
    {"/sim/creatures/dragonfly-flies-straight", "z=DRAGONFLYr", "W W/ z /W W", ".", "W W/  z/W W"},
    {"/sim/creatures/butterfly-leaves-diamonds", "", "WWWW/WCaW/WWWW", ".6", "WWWW/WddW/WWWW"},
    {"/sim/creatures/enclosed-cow-becomes-a-skeleton", "z=COWl;k=SKELETON", "WzW", ".8", "WkW"},
    {"/sim/creatures/biter-prefers-dirt", "z=BITERr;1=BITERd", "WWW/WzD/W.W", ".", "WWW/W d/W1W"},
    {"/sim/creatures/biter-throws-boulders-behind", "z=BITERr", "WzrW/WWWW", ".", "WrzW/WWWW"},
    {"/sim/creatures/ghost-explodes-in-a-cross", "1=GHOSTEXPLOSION1", ".../pg./...", ".",
     "1.1/p1./1.1"},
    {"/sim/creatures/boulder-chases-the-inbox", "z=CHASINGBOULDER", "WP   zW/WWWWWWW", ".4",
     "WPz   W/WWWWWWW"},
};

static const Example spreading[] = {
    {"/sim/amoeba/sleeps-until-it-has-room", "", "WaW", ".9", "WaW"},
    {"/sim/amoeba/enclosed-turns-to-diamonds", "AmoebaGrowthProb=1 1", "Wa.W/WWWW", ".40",
     "WddW/WWWW"},
    {"/sim/amoeba/overgrown-turns-to-boulders", "AmoebaGrowthProb=0 0;AmoebaThreshold=0.2",
     "Waa.W/WWWWW", ".2", "Wrr.W/WWWWW"},
    {"/sim/amoeba/magic-wall-converts-it", "", "RWW/MaW/.WW", ".2", " WW/MdW/.WW"},
    {"/sim/amoeba/second-kind-explodes-on-the-first", "z=AMOEBA2", "WzaW/WWWW", ".5", "W  W/WWWW"},
    {"/sim/spreading/acid-eats-dirt", "z=ACID;AcidProperties=DIRT 1;Effect=ACIDEffect SPACE",
     "W.z.W", ".", "Wz zW"},
    {"/sim/spreading/water-fills-space", "z=WATER", "W z W", ".17", "WzzzW"},
    {"/sim/spreading/wall-grows-one-side-at-a-time", "", "W x W/WW WW", ".", "Wxx W/WW WW"},
    {"/sim/spreading/switch-swaps-the-axes", "z=EXPANDINGWALLSWITCH", "pzx./WW W", ". r",
     "pzx./WWxW"},
    {"/sim/machines/slime-lets-a-boulder-through", "", "r/s/ /W", ".2", " /s/r/W"},
    {"/sim/machines/slime-holds-with-no-chance", "SlimePermeability=0", "r/s/ /W", ".9", "r/s/ /W"},
    {"/sim/machines/replicator-copies", "z=REPLICATOR", "w/z/ /W", ".", "w/z/w/W"},
    {"/sim/machines/belt-carries", "z=CONVEYORRIGHT", "r  W/zzWW", ".3", "  rW/zzWW"},
    {"/sim/machines/switch-starts-belts",
     "z=CONVEYORLEFT;1=CONVEYORSWITCH;ConveyorBeltActive=false", "p1 r/WWWz", ".3 r", "p1r /WWWz"},
    {"/sim/blasts/nitro-carries-a-blast-on", "z=NITRO;1=NITROtriggered", "W1zz.W/WWWWWW", ".8",
     "W    W/WWWWWW"},
    {"/sim/edges/make-a-torus", "", "..p/...", "r", "p. /..."},
    {"/sim/edges/shift-a-row", "BorderProperties.lineshift=true", "..p/...", "r", ".. /p.."},
    {"/sim/edges/unscanned-rows-never-act", "BorderProperties.scan=false", "r/ /W", ".3", "r/ /W"},
};

void add_rule_tests(void)
{
    add_examples(players, G_N_ELEMENTS(players));
    add_examples(falling, G_N_ELEMENTS(falling));
    add_examples(creatures, G_N_ELEMENTS(creatures));
    add_examples(spreading, G_N_ELEMENTS(spreading));
}
