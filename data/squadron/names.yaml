name: Pilots
given: [Alma, Archie, Bessie, Blanche, Cal, Chester, Dinah, Dutch, Eddie, Elinor, Felix, Fay, Gil, Greta, Hank, Hattie, Ike, Ines, Jack, Josie, Kit, Lola, Lyle, Marge, Milo, Ned, Nell, Otis, Peggy, Quinn, Ray, Rosa, Sal, Sadie, Tex, Tess, Vic, Vera, Wade, Zelda]
family: [Archer, Baptiste, Brandt, Cassidy, Cole, Decker, Doyle, Eastman, Farrow, Flynn, Garza, Gentry, Harker, Holt, Ives, Jessup, Kane, Kowalski, Lacey, Lindqvist, Malone, Moreau, Nash, Novak, Oakes, Pike, Quill, Rourke, Russo, Sloane, Stroud, Tanaka, Thorne, Upton, Vega, Voss, Whitlock, Wolfe, Yates, Zeller]
