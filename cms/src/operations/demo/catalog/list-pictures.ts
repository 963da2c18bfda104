import { accessoriesScene, fashionScene, footwearScene, shopWindow } from '../art/scenes'
import type { Drawing } from '../art/tools/drawing'
import { colourway } from '../art/tools/palette'
import { stage, svgDocument, type Wall } from '../art/tools/stage'
import type { Bilingual, DemoProduct } from './demo-product'
import { COLOURS, type DemoValue } from './options'

type View = 'whole' | 'close-up'

function productPicture(drawing: Drawing, colour: string, wall: Wall, view: View): string {
  const parts = stage(drawing, drawing.draw(colourway(colour)).join(''), wall)
  if (view === 'whole') return svgDocument(parts)
  const [x, y] = drawing.focus
  return svgDocument(parts, `${x - 200} ${y - 250} 400 500`)
}

export interface DemoPicture {
  /** Its file name, without an extension. */
  name: string
  alt: Bilingual
  draw: () => string
  colour?: DemoValue
}

/** A picture of each colour or, where there is only one, the whole product and a close-up. */
export function listPictures({ handle, name, drawing, wall, colours }: DemoProduct): DemoPicture[] {
  if (colours.length > 1) {
    return colours
      .map((key) => COLOURS[key])
      .map((colour) => ({
        name: `demo-${handle}-${colour.code.toLowerCase()}`,
        alt: {
          es: `${name.es} en color ${colour.label.es.toLowerCase()}`,
          en: `${name.en} in ${colour.label.en.toLowerCase()}`,
        },
        draw: () => productPicture(drawing, colour.swatch, wall, 'whole'),
        colour,
      }))
  }
  const { swatch } = COLOURS[colours[0]]
  return [
    {
      name: `demo-${handle}`,
      alt: name,
      draw: () => productPicture(drawing, swatch, wall, 'whole'),
    },
    {
      name: `demo-${handle}-detalle`,
      alt: { es: `${name.es}, de cerca`, en: `${name.en}, up close` },
      draw: () => productPicture(drawing, swatch, wall, 'close-up'),
    },
  ]
}

export const HOME_PICTURES = {
  hero: {
    name: 'demo-aparador',
    alt: {
      es: 'Aparador con un vestido bordado, un jarrón de talavera y una bolsa de palma bajo un arco de terracota',
      en: 'A shop window with an embroidered dress, a Talavera vase and a palm tote under a terracotta arch',
    },
    draw: shopWindow,
  },
  fashion: {
    name: 'demo-moda',
    alt: {
      es: 'Blusa bordada, falda de olanes y rebozo sobre un muro verde',
      en: 'An embroidered blouse, a tiered skirt and a rebozo against a green wall',
    },
    draw: fashionScene,
  },
  accessories: {
    name: 'demo-accesorios',
    alt: {
      es: 'Sombrero de palma, mascada de seda, aretes de filigrana y bolsa de piel',
      en: 'A palm hat, a silk scarf, filigree earrings and a leather bag',
    },
    draw: accessoriesScene,
  },
  footwear: {
    name: 'demo-calzado',
    alt: {
      es: 'Huaraches, mules bordados y botines sobre un escalón de azulejos',
      en: 'Huaraches, embroidered mules and ankle boots on a tiled step',
    },
    draw: footwearScene,
  },
} satisfies Record<string, DemoPicture>
