import { anyWord, headerWords } from './header-words'

/** `held` is put aside for a customer, and `there` says nothing against selling it. */
export type StockMeaning = 'gone' | 'held' | 'there'

/** The first that matches counts, so that "no vendido" and "no disponible" are read whole. */
const MEANINGS: [StockMeaning, RegExp][] = [
  [
    'there',
    anyWord(`(no|not|mas|casi|almost|best)_(esta_|se_ha_)?(vendid[oa]s?|agotad[oa]s?|sold)
      no_(apartad|reservad)[oa]s? sin_vender unsold por_agotarse
      vendid[oa]s?_(por|en)_(pieza|par|juego|paquete|docena|kilo|metro|separado) sold_(per|separately)`),
  ],
  [
    'gone',
    anyWord(`(vendid|agotad|descontinuad|descatalogad|entregad|regalad|donad)[oa]s?
      se_(vendio|vendieron|agoto|agotaron|acabo|acabaron|termino) (no|in)_?(esta_)?disponibles?
      sin_(stock|existencias?|inventario|piezas|disponibilidad) fuera_de_(stock|inventario)
      no_(hay|quedan?) ya_no sold_?(out)? out_?of_?stock no_stock not_(available|in_stock)
      unavailable discontinued esgotad[oa]`),
  ],
  ['held', anyWord('(apartad|reservad|separad)[oa]s? reserved on_hold layaway')],
  [
    'there',
    anyWord(`disponibles? available (en|con|in|hay)_?(stock|existencias?|inventario) hay
      en_(venta|tienda|bodega|exhibicion|oferta) a_la_venta (for|on)_sale (on)?backorder
      (nuev|seminuev|usad)[oa]s? new used buen[oa]? excelente good ok vigente
      ultimas?_piezas? pocas_piezas (stock_)?bajo low(_stock)?`),
  ],
]

/** What a cell's words say of a piece, or nothing if they are not known. */
export function meaningOf(text: string): StockMeaning | undefined {
  if (!/\p{L}/u.test(text)) return undefined
  const words = headerWords(text.toLowerCase())
  return MEANINGS.find(([, pattern]) => pattern.test(words))?.[0]
}

const MAX_REMARK_LENGTH = 30

/** Whether a short text says that a piece is sold or put aside. A long one may be about anything. */
export function isOffSale(text = ''): boolean {
  return text.length <= MAX_REMARK_LENGTH && ['gone', 'held'].includes(meaningOf(text) ?? '')
}
