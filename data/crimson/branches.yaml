# The armed services (Crimson Skies RPG 4.6.3). The titles of rank are ours, and change nothing.
Army:
  cadetCorps: ROTC
  basic: {each: {Martial Arts / Unarmed: 2, Firearms / Rifle: 2, Stealth: 1, Thrown Weapon: 1}}
  enlisted: [Private, Private First Class, Corporal, Sergeant, Staff Sergeant, Technical Sergeant, Master Sergeant]
  officers: [Second Lieutenant, First Lieutenant, Captain, Major, Lieutenant Colonel, Colonel, Brigadier General, Major General, Lieutenant General, General]
Navy:
  cadetCorps: NROTC
  basic: {each: {Firearms / Rifle: 1, Martial Arts / Unarmed: 1, Swimming: 2, Vessel: 2}}
  enlisted: [Apprentice Seaman, Seaman Second Class, Seaman First Class, Petty Officer Third Class, Petty Officer Second Class, Petty Officer First Class, Chief Petty Officer]
  officers: [Ensign, Lieutenant (jg), Lieutenant, Lieutenant Commander, Commander, Captain, Commodore, Rear Admiral, Vice Admiral, Admiral]
Marine:
  cadetCorps: NROTC
  tracksOf: Army
  entry: {physicalSum: 20, lacks: [prison_record]}
  basic:
    each: {Firearms / Rifle: 2, Martial Arts / Unarmed: 1, Swimming: 1, Thrown Weapon: 1}
    choose: [{levels: 1, from: [Martial Arts], except: [Martial Arts / Unarmed]}]
  enlisted: [Private, Private First Class, Corporal, Sergeant, Platoon Sergeant, Gunnery Sergeant, Sergeant Major]
  officers: [Second Lieutenant, First Lieutenant, Captain, Major, Lieutenant Colonel, Colonel, Brigadier General, Major General, Lieutenant General, General]
