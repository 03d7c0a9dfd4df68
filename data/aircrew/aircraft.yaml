# Ours: each type's positions, and its guns from weapons.yaml. The first enemy is what "fighter" means.
Wellington: {positions: [Pilot, Second pilot, Navigator, Wireless operator, Front gunner, Rear gunner], guns: Machine-guns}
Blenheim: {positions: [Pilot, Navigator, Air gunner], guns: Machine-guns}
Fairey Battle: {positions: [Pilot, Navigator, Air gunner], guns: Machine-guns}
Hampden: {positions: [Pilot, Navigator, Wireless operator, Air gunner], guns: Machine-guns}
Lancaster:
  positions: [Pilot, Flight engineer, Navigator, Bomb aimer, Wireless operator, Mid-upper gunner, Rear gunner]
  guns: Machine-guns
Mosquito: {positions: [Pilot, Navigator], guns: Cannon}
Hurricane: {positions: [Pilot], guns: Machine-guns}
Spitfire: {positions: [Pilot], guns: Machine-guns}
Bf 109: {positions: [Pilot], guns: Cannon, enemy: true}
Bf 110: {positions: [Pilot, Air gunner], guns: Cannon, enemy: true}
Fw 190: {positions: [Pilot], guns: Cannon, enemy: true}
Ju 88: {positions: [Pilot, Navigator, Wireless operator, Air gunner], guns: Machine-guns, enemy: true}
Armoured car: {positions: [Commander, Driver, Gunner], guns: Machine-guns}
