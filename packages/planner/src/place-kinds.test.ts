import { expect, test } from "vitest";
import { kindOf } from "./place-kinds";

test.each(
  Object.entries({
    homes: [
      "Home (private)",
      "Home / Work / Other:Home",
      "Residential Building (Apartment / Condo)",
      "building:house",
    ],
    workplaces: [
      "Office",
      "Building",
      "office:lawyer",
      "Home / Work / Other:Corporate / Office:Tech Startup",
      "College & Education:Academic Building",
    ],
    lodging: ["guest_house", "Travel:Hotel", "Bed & Breakfast", "HOTELS"],
    transport: [
      "Transport",
      "Train Station",
      "railway:halt",
      "Travel:Airport:Food Court",
      "Travel & Transport > Bus Stop",
      "Car park",
    ],
    errands: ["Shops:Drug Store / Pharmacy", "Convenience Store", "bench", "toilets", "Gym / Fitness Center"],
    restaurants: [
      "fast_food",
      "Food:Burgers",
      "Ramen / Noodle House",
      "Dining and Drinking > Restaurant > Thai Restaurant",
    ],
    cafés: ["Café", "Food:Coffee Shop", "ice_cream"],
    nightlife: ["Nightlife:Karaoke", "Hotel Bar", "pub"],
    museums: ["Railway Museum", "historic:castle", "Arts & Entertainment:Museum:Science Museum"],
    landmarks: ["Education", "Structures", "historic:building", "Historic Building", "City precincts"],
    views: ["Scenic Lookout", "Home / Work / Other:Government:Monument / Landmark"],
    parks: ["Parks and spaces", "Beaches"],
    venues: ["College & Education:Stadium:Baseball", "Opera House"],
    "places of worship": ["place_of_worship", "Churches", "building:cathedral"],
  }),
)("%s", (name, categories) => {
  expect(categories.map((category) => kindOf(category)?.name)).toEqual(categories.map(() => name));
});

test.each([undefined, "", "Uncategorized", "Lighthouse", "Capitol Building", "神社", "constructor"])(
  "%j is of no known kind",
  (category) => expect(kindOf(category)).toBeUndefined(),
);
