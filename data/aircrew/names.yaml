British:
  given: [Alan, Alec, Arthur, Basil, Bernard, Cyril, Dennis, Derek, Desmond, Donald, Douglas, Edward, Eric, Frank, Geoffrey, George, Gordon, Harold, Hugh, Ian, Ivor, Jack, Kenneth, Leonard, Leslie, Maurice, Norman, Peter, Ralph, Reginald, Ronald, Roy, Sidney, Stanley, Walter, Wilfred]
  family: [Ashworth, Bancroft, Bevan, Blakeney, Brennan, Cartwright, Chalmers, Dunmore, Ellison, Farrow, Gresham, Hartley, Hobbs, Ingram, Jessop, Kendrick, Lomax, MacRae, Maddox, Naylor, Oakes, Pemberton, Pritchard, Quayle, Redfern, Sinclair, Stroud, Tallis, Thorne, Underhill, Varley, Whitlock, Yardley]
