# A display and a scene with nothing in it.
displays:
  panel: {width: 200, height: 100}
scenes:
  blank: {export_always: true}
