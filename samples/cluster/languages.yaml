languages:
  en:
    default: true
    strings:
      speed_unit: km/h
      power_unit: kW
      range: "{range:.0f} km range"
      turn_distance: "{turn_distance:.1f} km"
      turn: Turn right onto Harbour Road
      odometer: "{odometer:.0f} km"
      look_around: Check your surroundings
  de:
    decimal_separator: ","
    strings:
      speed_unit: km/h
      power_unit: kW
      range: "{range:.0f} km Reichweite"
      turn_distance: "{turn_distance:.1f} km"
      turn: Rechts auf die Hafenstraße
      odometer: "{odometer:.0f} km"
      look_around: Fahrzeugumfeld beachten
  ar:
    direction: rtl
    strings:
      speed_unit: كم/س
      power_unit: كيلوواط
      range: "المدى {range:.0f} كم"
      turn_distance: "{turn_distance:.1f} كم"
      turn: انعطف يمينًا إلى شارع الميناء
      odometer: "{odometer:.0f} كم"
      look_around: تحقق من محيط السيارة
