# Nationalities (Crimson Skies RPG 4.4). `second` is tried in order, each on a d10 at or under its number.
# `triesAll` goes on after a success. `alsoLearns` comes at d10+2 unless it is the native language.
American: {nation: American, language: English, second: {Spanish: 3, Japanese: 2, German: 1, Italian: 1, Polish: 1, Yiddish: 1}}
English: {nation: British, language: English}
Welsh: {nation: British, language: English, second: {Welsh: 2}}
Scottish: {nation: British, language: English, second: {Scots Gaelic: 3}}
Irish: {nation: British, language: English, second: {Gaelic: 2}}
Anglo-Canadian: {nation: Canadian, language: English, second: {French: 2}}
French-Canadian: {nation: Canadian, language: French, second: {English: 3}}
Czech: {nation: Czech, language: Czech, second: {Slovak: 2, Hungarian: 1, Romany: 1}}
Slovak: {nation: Czech, language: Czech, second: {Slovak: 8, Hungarian: 1, Romany: 1}}
Danish: {nation: Danish, language: Danish, second: {English: 5}}
Finnish: {nation: Finnish, language: Finnish, second: {Swedish: 8, Lapp: 2}, triesAll: true}
French: {nation: French, language: French, second: {English: 3, Breton: 1, Basque: 1, Catalan: 1}}
German: {nation: German, language: German, second: {English: 3}}
Hungarian: {nation: Hungarian, language: Hungarian, second: {German: 1, Romany: 1}}
Icelandic: {nation: Icelandic, language: Icelandic, second: {English: 1}}
Italian: {nation: Italian, language: Italian, second: {English: 3}}
Japanese: {nation: Japanese, language: Japanese, second: {English: 5, Korean: 1, Mandarin: 1, Cantonese: 1}}
Mexican: {nation: Mexican, language: Spanish, second: {English: 5, Nahuatl: 1, Maya: 1}}
Norwegian: {nation: Norwegian, language: Norwegian, second: {English: 5}}
Polish: {nation: Polish, language: Polish}
Portuguese: {nation: Portuguese, language: Portuguese, second: {English: 1}}
Armenian: {nation: Soviet, language: Armenian, alsoLearns: Russian}
Azerbaijani: {nation: Soviet, language: Azerbaijani, alsoLearns: Russian}
Byelorussian: {nation: Soviet, language: Byelorussian, alsoLearns: Russian}
Chuvash: {nation: Soviet, language: Chuvash, alsoLearns: Russian}
Estonian: {nation: Soviet, language: Estonian, alsoLearns: Russian}
Georgian: {nation: Soviet, language: Georgian, alsoLearns: Russian}
Kazakh: {nation: Soviet, language: Kazakh, alsoLearns: Russian}
Kirgiz: {nation: Soviet, language: Kirgiz, alsoLearns: Russian}
Latvian: {nation: Soviet, language: Latvian, alsoLearns: Russian}
Lithuanian: {nation: Soviet, language: Lithuanian, alsoLearns: Russian}
Mordvinian: {nation: Soviet, language: Mordvinian, alsoLearns: Russian}
Romanian: {nation: Soviet, language: Romanian, alsoLearns: Russian}
Russian: {nation: Soviet, language: Russian, alsoLearns: Russian}
Tajik: {nation: Soviet, language: Tajik, alsoLearns: Russian}
Tartar: {nation: Soviet, language: Tartar, alsoLearns: Russian}
Turkoman: {nation: Soviet, language: Turkoman, alsoLearns: Russian}
Ukrainian: {nation: Soviet, language: Russian, alsoLearns: Russian}
Uzbek: {nation: Soviet, language: Uzbek, alsoLearns: Russian}
Spanish: {nation: Spanish, language: Spanish, second: {English: 3, Catalan: 2, Basque: 2}}
Swedish: {nation: Swedish, language: Swedish, second: {Lapp: 1, English: 5}}
