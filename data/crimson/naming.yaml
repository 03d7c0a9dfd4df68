# Other names that people type for skills and groups.
aliases:
  Piloting: Pilot
  Flying: Pilot
  Drive: Driving
  Firearm: Firearms
  Medicine: Medical
  Artillery: Gunnery / Artillery
  Acting: Act/Bluff
  Act: Act/Bluff
  Bluff: Act/Bluff
  Admin: Admin/Legal
  Legal: Admin/Legal
  Bargaining: Bargain
  Brawling: Martial Arts / Unarmed
  Dancing: Dance
  Fasttalk: Fast-Talk
  First Aid: Medical / Trauma Aid
  Fixedwing: Pilot / Fixed Wing
  Grace: Grace under Fire
  GuF: Grace under Fire
  Guard/Hunting Beasts: Guard/Hunting Beast-handling
  Beast-handling: Guard/Hunting Beast-handling
  Jeweler: Jeweller
  Knife: Martial Arts / Small Blade
  Lockpicking: Intrusion
  Mechanics: Mechanic
  Pick lock: Intrusion
  Pickpicket: Pickpocket
  Pistols: Firearms / Pistol
  Rifles: Firearms / Rifle
  Singing: Music / Song
  Sword: Martial Arts / Large Blade
  Throwing: Thrown Weapon
  Thrown Weapons: Thrown Weapon
# The languages of the nationality table (4.4). Any other can be typed as Language / Name.
languages: [
  English, French, German, Spanish, Italian, Russian, Japanese, Mandarin, Cantonese, Portuguese, Polish, Swedish,
  Norwegian, Danish, Finnish, Czech, Hungarian, Yiddish, Korean, Gaelic, Scots Gaelic, Welsh, Icelandic, Romanian,
  Slovak, Armenian, Azerbaijani, Basque, Breton, Byelorussian, Catalan, Chuvash, Estonian, Georgian, Kazakh, Kirgiz,
  Lapp, Latvian, Lithuanian, Maya, Mordvinian, Nahuatl, Romany, Tajik, Tartar, Turkoman, Uzbek]
