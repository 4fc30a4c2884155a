## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = Votre première partie
guide-game-pick = Choisissez un jeu
guide-game-pick-how = Choisissez un jeu tout prêt, ou « Vos propres cartons » pour taper vos mots. Indiquez le nombre de joueurs. L’aperçu montre un carton et la durée de la partie.
guide-game-print = Imprimez les cartons
guide-game-print-how = Cliquez sur « Utiliser ces cartons », puis sur « Télécharger le PDF ». Imprimez, et découpez suivant les pointillés. Chaque carton est différent, et porte son numéro dans un coin.
guide-game-call = Faites le tirage
guide-game-call-how = Cliquez sur « Commencer le tirage ». Pour chaque tirage, utilisez « Tirer une boule » ou la barre d’espace. « Projecteur » ouvre une seconde fenêtre, à montrer à tous. Une erreur se rattrape avec « Annuler le tirage ».
guide-game-check = Vérifiez le gagnant
guide-game-check-how = Quand quelqu’un crie, cliquez sur « Vérifier un bingo » et tapez le numéro de son carton. Si deux joueurs crient en même temps, tapez les deux numéros : la page dit qui a gagné, et pourquoi.
guide-game-after = La partie s’enregistre au fur et à mesure. La semaine suivante, ouvrez-la dans « Parties enregistrées » et cliquez sur « Autre partie » pour rejouer avec les mêmes cartons.
guide-evening = Votre première soirée
guide-evening-plan = Préparez-la
guide-evening-plan-how = « Toute une soirée » vous propose dix parties et un entracte. Indiquez le titre, le nombre de carnets et leur prix, et modifiez les lots à votre gré. La page affiche la durée, la recette et le montant des lots.
guide-evening-print = Imprimez les carnets
guide-evening-print-how = Cliquez sur « Créer cette soirée », puis téléchargez les carnets et le programme. Imprimez au recto seul, et agrafez chaque carnet. Chaque partie a une page de sa couleur.
guide-evening-sell = Vendez-les
guide-evening-sell-how = À la fermeture des portes, tapez les numéros des carnets invendus, pour que personne ne puisse gagner avec. Un retardataire peut encore en acheter un.
guide-evening-call = Animez les parties
guide-evening-call-how = Affichez « Projecteur » sur le grand écran. Tirez chaque boule, ou laissez faire « Automatique ». Vérifiez un bingo avec le numéro du ticket, puis cliquez sur « Partie suivante ».
guide-evening-record = Remettez le compte rendu
guide-evening-record-how = « Gagnants » donne tous les lots, la recette et les sommes payées, dans un PDF pour le trésorier.
guide-evening-after = Avant la soirée, cliquez sur « Enregistrer » et gardez le fichier sur une clé USB. Avec lui, n’importe quel ordinateur peut prendre le relais. Demandez aux autorités locales s’il faut une autorisation pour jouer de l’argent.
