#pragma once

#include "validate/text_search.h"

namespace hmic {

// Finds the texts of one screen whose ink meets. text_overlaps.cpp says how.
class TextOverlaps {
 public:
  TextOverlaps(TextSearch& search, int screen) : search_(search), screen_(screen), texts_(search.texts_on(screen)) {}

  using Visitor = std::function<bool(const DisplayItem& lower, const DisplayItem& upper)>;
  // Visits the pairs that may meet, while `visit` gives true. `skips` names the upper texts that are of no interest.
  void for_each_pair(const std::function<bool(const DisplayItem&)>& skips, const Visitor& visit);
  // What to set for a state in which they meet. Throws LimitExceeded.
  std::optional<Assignments> find_meeting(const DisplayItem& lower, const DisplayItem& upper);

 private:
  const Panels& panels() { return search_.panels_on(screen_); }
  // A panel that is under all of the text whenever that is drawn, so that nothing below it can meet the text.
  const DisplayItem* plate_of(const DisplayItem& text);
  bool is_plate(const DisplayItem& panel, const DisplayItem& text);

  TextSearch& search_;
  int screen_;
  std::vector<const DisplayItem*> texts_;
  std::vector<Condition> drawn_;
  std::unordered_map<const DisplayItem*, const DisplayItem*> plates_;
};

}  // namespace hmic
