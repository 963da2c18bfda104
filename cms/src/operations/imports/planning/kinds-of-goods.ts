import type { Department } from '@vitrina/shared/catalog/catalog-terms'
import type { Locale } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'

/** Singular words for what each of the starting categories holds, by its slug. */
const WORDS: Record<string, string> = {
  tops: 'top shirt tshirt tee blouse sweater jumper knitwear knit cardigan hoodie camisole camisa playera blusa sueter sudadera',
  outerwear: 'jacket coat outerwear blazer vest parka tuxedo chamarra abrigo chaqueta saco chaleco',
  bottoms: 'pant trouser jean short skirt legging pantalon falda bermuda',
  underwear: 'underwear undergarment lingerie boxer brief bra lenceria calzon brasier',
  footwear:
    'footwear shoe sneaker boot sandal loafer heel calzado zapato tenis bota botin sandalia huarache',
  socks: 'sock hosiery tight calcetin calceta',
  hats: 'hat cap beanie headwear sombrero gorra gorro',
  jewelry:
    'jewelry jewellery ring necklace bracelet earring pendant joyeria anillo collar pulsera arete',
  bags: 'bag handbag backpack tote purse clutch bolsa bolso mochila',
  accessories:
    'accessory accessories scarf scarves belt glove sunglasses wallet accesorio bufanda cinturon rebozo cartera',
  lighting: 'lamp light lighting lantern lampara farol iluminacion',
  fountains: 'fountain fuente',
  'home-decor':
    'decor vase pot pillow cushion candle rug mirror decoracion florero jarron maceta cojin vela tapete espejo',
  seasonal: 'christmas halloween navidad',
  gifts: 'gift regalo',
}

/** For things that no starting category holds. */
const DEPARTMENT_WORDS: Partial<Record<Department, string>> = {
  clothing:
    'dress gown jumpsuit suit swimwear swimsuit clothing apparel vestido huipil enterizo traje pijama ropa guayabera poncho jorongo',
  home: 'home kitchen furniture ceramic pottery tableware mug plate bowl tray napkin towel blanket basket hammock hogar cocina mueble ceramica talavera vajilla taza plato vaso jarra charola mantel servilleta toalla cobija colcha canasta hamaca',
}

function byWord<Key extends string>(lists: Partial<Record<Key, string>>): Map<string, Key> {
  return new Map(
    (Object.entries(lists) as [Key, string][]).flatMap(([key, words]) =>
      words
        .split(' ')
        .flatMap((word) => [word, `${word}s`, `${word}es`].map((form) => [form, key] as const)),
    ),
  )
}

const SLUGS = byWord(WORDS)
const DEPARTMENTS = byWord(DEPARTMENT_WORDS)

/** English puts it last and Spanish first, so a "Light Shirt Dress" is neither a lamp nor a shirt. */
function mainNoun(text: string, locale: Locale): string {
  // What follows "with" or "in" is a detail: "Dress with Belt" is no belt.
  const words = slugify(text)
    .replace(/-(with|in|for|con|para|en)-.*/, '')
    .split('-')
  return words.at(locale === 'en' ? -1 : 0) ?? ''
}

/** The slug of the starting category for the kind of thing that a text names. */
export function kindOf(text: string, locale: Locale): string | undefined {
  return SLUGS.get(mainNoun(text, locale))
}

export function departmentOf(text: string, locale: Locale): Department | undefined {
  return DEPARTMENTS.get(mainNoun(text, locale))
}
