i18n.gettext('cavewright', preset: 'glib', args: ['--add-comments=Translators', '--add-location=file'])
