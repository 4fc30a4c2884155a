## The two guides. What stands in “quotes” must be the very words of that button or heading.

guide-game = La tua prima partita
guide-game-pick = Scegli un gioco
guide-game-pick-how = Scegli un gioco già pronto, oppure «Le tue cartelle» per scrivere le tue parole. Indica quanti sono i giocatori. L’anteprima mostra una cartella e quanto durerà la partita.
guide-game-print = Stampa le cartelle
guide-game-print-how = Premi «Usa queste cartelle», poi «Scarica il PDF». Stampa e ritaglia lungo le linee tratteggiate. Ogni cartella è diversa e ha il suo numero in un angolo.
guide-game-call = Estrai
guide-game-call-how = Premi «Inizia a estrarre», poi ogni volta «Estrai» o la barra spaziatrice. «Proiettore» apre una seconda finestra da mostrare a tutti. Se sbagli, rimedi con «Annulla estrazione».
guide-game-check = Controlla chi ha vinto
guide-game-check-how = Quando qualcuno grida, premi «Controlla vincita» e scrivi il numero della sua cartella. Se gridano in due, scrivili entrambi: la pagina dice chi ha vinto, e perché.
guide-game-after = La partita si salva da sola. La settimana dopo, aprila da «Partite salvate» e premi «Nuova partita» per giocare con le stesse cartelle.
guide-evening = La tua prima serata
guide-evening-plan = Organizzala
guide-evening-plan-how = «Un’intera serata» ti propone dieci partite e un intervallo. Indica il titolo, il numero di blocchetti e il prezzo, e cambia i premi che vuoi. La pagina mostra la durata, l’incasso e quanto va in premi.
guide-evening-print = Stampa i blocchetti
guide-evening-print-how = Premi «Crea questa serata» e scarica i blocchetti e il programma. Stampa su un solo lato e pinza ogni blocchetto. Ogni partita ha una pagina del suo colore.
guide-evening-sell = Vendili
guide-evening-sell-how = Quando si chiudono le porte, scrivi i numeri dei blocchetti invenduti, così nessuno può vincere con quelli. Un ritardatario può ancora comprarne uno.
guide-evening-call = Conduci le partite
guide-evening-call-how = Metti «Proiettore» sullo schermo grande. Estrai ogni pallina, o lascia fare ad «Automatico». Controlla le vincite con il numero del biglietto, poi premi «Prossima partita».
guide-evening-record = Consegna il resoconto
guide-evening-record-how = In «Vincitori» trovi tutti i premi, con l’incasso e quanto è stato pagato, in un PDF per il tesoriere.
guide-evening-after = Prima della serata, premi «Salva su file» e tieni il file su una chiavetta. Così potrai condurla da qualsiasi computer. Chiedi alle autorità locali se serve un permesso per giocare con denaro.
