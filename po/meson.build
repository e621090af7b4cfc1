# `./dev docs` brings POTFILES.in and the .po files up to date.
translations = i18n.gettext('cavewright', preset: 'glib')[0]
