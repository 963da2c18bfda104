import type { Locale } from '@vitrina/shared/i18n/locales'
import { slugify } from '@vitrina/shared/platform/slugify'

export interface KnownCategory {
  slug: string
  /** Its names in every language. */
  names: string[]
}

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

const SLUGS_BY_WORD = new Map(
  Object.entries(WORDS).flatMap(([slug, words]) =>
    words
      .split(' ')
      .flatMap((word) => [word, `${word}s`, `${word}es`].map((form) => [form, slug] as const)),
  ),
)

function matchHint(
  hint: string,
  categories: KnownCategory[],
  nounLast: boolean,
): string | undefined {
  const slug = slugify(hint)
  const named = categories.find((category) =>
    [category.slug, ...category.names].some((name) => slugify(name) === slug),
  )
  if (named) return named.slug

  // What follows "with" or "in" is a detail: "Dress with Belt" is no belt.
  const words = slug.replace(/-(with|in|for|con|para|en)-.*/, '').split('-')
  const noun = nounLast ? words.at(-1) : words[0]
  const described = SLUGS_BY_WORD.get(noun ?? '')
  return categories.find((category) => category.slug === described)?.slug
}

/**
 * The slug of the category that the hints name or describe. Only a hint's main noun counts, which
 * English puts last and Spanish first, so a "Light Shirt Dress" is neither a lamp nor a shirt.
 */
export function matchCategory(
  hints: string[],
  locale: Locale,
  categories: KnownCategory[],
): string | undefined {
  return hints.map((hint) => matchHint(hint, categories, locale === 'en')).find(Boolean)
}
