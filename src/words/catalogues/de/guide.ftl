## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = Dein erstes Spiel
guide-game-pick = Spiel wählen
guide-game-pick-how = Wähle ein fertiges Spiel oder „Eigene Karten“, um deine Wörter einzutippen. Gib an, wie viele mitspielen. Die Vorschau zeigt eine Karte und wie lange das Spiel dauert.
guide-game-print = Karten drucken
guide-game-print-how = Klicke auf „Diese Karten nehmen“, dann auf „PDF herunterladen“. Drucke es aus und schneide an den gestrichelten Linien. Jede Karte ist anders und hat ihre Nummer in der Ecke.
guide-game-call = Ziehen
guide-game-call-how = Klicke auf „Ziehung beginnen“, dann jedes Mal auf „Kugel ziehen“, oder drücke die Leertaste. „Beamer“ öffnet ein zweites Fenster für alle. Ein Versehen behebst du mit „Ziehung zurück“.
guide-game-check = Gewinn prüfen
guide-game-check-how = Wenn jemand ruft, klicke auf „Bingo prüfen“ und tippe die Nummer der Karte ein. Rufen zwei gleichzeitig, tippe beide ein: Die Seite sagt, wer gewonnen hat und warum.
guide-game-after = Das Spiel wird laufend gespeichert. Öffne es nächste Woche unter „Gespeicherte Spiele“ und klicke auf „Neues Spiel“, um mit denselben Karten zu spielen.
guide-evening = Dein erster Abend
guide-evening-plan = Planen
guide-evening-plan-how = „Ein ganzer Abend“ schlägt zehn Spiele und eine Pause vor. Gib den Titel an, die Zahl der Hefte und was eines kostet, und ändere die Preise nach Wunsch. Die Seite zeigt die Dauer, die Einnahmen und die Auszahlungen.
guide-evening-print = Hefte drucken
guide-evening-print-how = Klicke auf „Diesen Abend anlegen“ und lade die Hefte und das Programm herunter. Drucke einseitig und tackere jedes Heft zusammen. Jedes Spiel hat eine Seite in eigener Farbe.
guide-evening-sell = Hefte verkaufen
guide-evening-sell-how = Tippe nach dem Einlass die Nummern der übrigen Hefte ein, damit niemand mit ihnen gewinnen kann. Wer später kommt, kann trotzdem noch ein Heft kaufen.
guide-evening-call = Spiele leiten
guide-evening-call-how = Zeige „Beamer“ auf der Leinwand. Ziehe jede Kugel selbst oder wähle „Automatisch“. Prüfe einen Ruf anhand der Nummer auf dem Los und klicke dann auf „Nächstes Spiel“.
guide-evening-record = Protokoll übergeben
guide-evening-record-how = Unter „Gewinner“ stehen alle Preise mit Einnahmen und Auszahlungen, als PDF für die Kasse.
guide-evening-after = Klicke vor dem Abend auf „Als Datei sichern“ und lege die Datei auf einen USB-Stick. Damit läuft der Abend auf jedem Computer. Frag bei deiner Gemeinde nach, ob du für Spiele um Geld eine Genehmigung brauchst.
