# Period names, by native language. A language that is not listed uses English; the Soviet ones use Russian.
English:
  given: [Ada, Amos, Beatrice, Buck, Clara, Clyde, Cora, Dexter, Dorothy, Earl, Edith, Elmer, Evelyn, Floyd, Frances, Gus, Harriet, Hazel, Homer, Irene, Jasper, June, Lester, Lillian, Mabel, Mack, Maxine, Nora, Opal, Orville, Pearl, Roscoe, Ruby, Rufus, Stella, Thelma, Vernon, Viola, Walter, Wilbur]
  family: [Abbott, Barlow, Bishop, Boone, Calloway, Carver, Crane, Dalton, Delaney, Doyle, Drake, Ellery, Fairchild, Finch, Gallagher, Garrity, Hale, Harlow, Hollis, Keating, Kincaid, Lockhart, Maddox, Mercer, Nash, Oakley, Pickett, Quill, Ransom, Rourke, Sawyer, Sloane, Stroud, Tate, Thorne, Underhill, Wade, Whitlock, Winslow, Yates]
French:
  given: [Armand, Colette, Émile, Gaston, Hélène, Lucien, Madeleine, Marcel, Odette, René, Simone, Yvonne]
  family: [Beaulieu, Charrier, Delorme, Fontaine, Garnier, Lacroix, Marchand, Mercier, Perrault, Roche, Thibault, Vasseur]
German:
  given: [Anton, Bruno, Elsa, Erich, Frieda, Greta, Hedwig, Ilse, Konrad, Lotte, Otto, Werner]
  family: [Adler, Brandt, Eckert, Falk, Hartmann, Keller, Krüger, Lindner, Reuter, Seidel, Vogel, Winkler]
Spanish:
  given: [Amparo, Carmen, Consuelo, Diego, Emilio, Inés, Joaquín, Lucía, Pilar, Rafael, Ramón, Salvador]
  family: [Aguilar, Cabrera, Delgado, Escobar, Fuentes, Ibarra, Montoya, Navarro, Quintero, Salazar, Valdés, Zamora]
Portuguese:
  given: [Afonso, Amália, Artur, Beatriz, Duarte, Graça, Leonor, Vasco]
  family: [Almeida, Barbosa, Coelho, Fonseca, Macedo, Pacheco, Tavares, Teixeira]
Italian:
  given: [Aldo, Bianca, Carlo, Elena, Enzo, Gina, Livia, Renzo, Rosa, Vittorio]
  family: [Bellini, Caruso, Donati, Ferraro, Galli, Lombardi, Marchetti, Moretti, Rinaldi, Vitale]
Russian:
  given: [Aleksei, Anton, Boris, Dmitri, Grigori, Katya, Nadya, Olga, Pavel, Vera, Yelena, Zoya]
  family: [Bondar, Chernykh, Gritsenko, Koval, Kravets, Lysenko, Melnik, Moroz, Petrenko, Sedykh, Tkach, Voloshko]
Polish:
  given: [Bronisław, Halina, Irena, Jadwiga, Kazimierz, Tadeusz, Wanda, Witold]
  family: [Baran, Dudek, Kowalczyk, Król, Mazur, Nowak, Sikora, Wójcik]
Czech:
  given: [Bohumil, Eliška, František, Jarmila, Karel, Ludmila, Václav, Zdenka]
  family: [Janků, Jirků, Kočí, Krejčí, Martinů, Pavlů, Petrů, Tachecí]
Hungarian:
  given: [Béla, Erzsébet, Ferenc, Ilona, Imre, Katalin, László, Margit]
  family: [Balogh, Farkas, Fekete, Kovács, Molnár, Szabó, Takács, Varga]
Swedish:
  given: [Astrid, Birger, Greta, Gunnar, Ingrid, Nils, Signe, Sven]
  family: [Berglund, Dahl, Ekström, Hedlund, Lindqvist, Nyberg, Sandell, Wallin]
Norwegian:
  given: [Arne, Borghild, Einar, Gudrun, Leif, Ragnhild, Solveig, Trygve]
  family: [Aas, Bakke, Haugen, Lunde, Moen, Nygaard, Solberg, Strand]
Danish:
  given: [Aage, Bodil, Ebbe, Gerda, Holger, Karen, Knud, Tove]
  family: [Bruun, Dam, Holm, Juhl, Kjær, Lund, Skov, Winther]
Icelandic:
  given: [Ásta, Bjarni, Guðrún, Halldór, Helga, Jón, Ólafur, Sigrún]
  family: [Blöndal, Briem, Eldjárn, Hafstein, Kvaran, Nordal, Thoroddsen, Zoëga]
Finnish:
  given: [Aino, Eino, Helmi, Lauri, Lyyli, Tauno, Toivo, Tyyne]
  family: [Heikkinen, Koskela, Lahti, Lehtonen, Mäkelä, Niemi, Rantala, Salo]
Japanese:
  given: [Chiyo, Fumiko, Haruko, Isamu, Kiyoshi, Saburo, Shizue, Takeo]
  family: [Endo, Hayashi, Ishida, Kondo, Mori, Nakamura, Ogawa, Sakamoto]
