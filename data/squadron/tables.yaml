# The squadron campaign's figures, in dollars and days. A list gives a department's levels from 1 to 4.
treasury: 40000
leaderPoints: 450
wingmanPoints: 350
winXp: 20
scoreForXp: 10

purse: 7000
purseStep: 1000
leastPurse: 2000
flightPay: 500
fledPay: 250

deliveryDays: 7
resalePercent: 70

freeSupport: 10
supportPointCost: 1000
mechanicMinutes: [1500, 2400, 3300, 4200]
tuningMinutes: 60
tuningBonusCost: 100
recruitTenths: [8, 10, 12, 14]
leastRecruitTenths: 5
# On a d10, so 11 is never.
sponsorTargets: [11, 10, 9, 8]
dearestSponsoredPlane: 10000
sponsorFeeForXp: 20
giltsPercent: 1
healingDays: [14, 7, 7, 7]

attributes: [Natural Touch, Sixth Sense, Dead Eye, Steady Hand, Constitution, Quick Draw]
