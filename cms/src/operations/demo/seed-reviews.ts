import type { PayloadRequest } from 'payload'
import { findReviewOf } from '../../modules/audience/store/reviews'
import { findProduct } from '../../modules/catalog/store/products'

/** By product handle. The storefront labels each one as an example. */
const DEMO_REVIEWS: Record<string, [stars: number, text: string][]> = {
  'blusa-bordada-de-manta': [
    [5, 'El bordado es todavía más bonito en persona, y la tela es muy fresca.'],
    [4, 'Lovely and light. It runs a little wide, so check the size guide.'],
  ],
  'sueter-de-algodon': [
    [5, 'Suave y calientito sin ser pesado. Lo uso casi diario.'],
    [5, 'Still the same shape after several washes.'],
    [4, 'El color es igual al de la foto. Las mangas me quedaron un poco largas.'],
  ],
  'huaraches-tejidos': [
    [4, 'Aprietan los primeros días y luego se amoldan al pie.'],
    [3, 'Well made, though the sole is firmer than I expected.'],
  ],
  'jarron-de-talavera': [[5, 'Llegó muy bien empacado. Se ve precioso con flores o sin ellas.']],
  'bolsa-de-palma': [
    [5, 'Le cabe todo lo del mercado.'],
    [4, ''],
  ],
  'lampara-colgante-de-palma': [[4, 'Da una luz cálida y hace sombras muy lindas en el techo.']],
}

export async function seedReviews(req: PayloadRequest): Promise<void> {
  for (const [handle, reviews] of Object.entries(DEMO_REVIEWS)) {
    const product = await findProduct(req, { handles: [handle] })
    for (const [index, [stars, text]] of reviews.entries()) {
      const purchase = `demo:${handle}:${index}`
      if (!product || (await findReviewOf(req, purchase))) continue
      await req.payload.create({
        collection: 'reviews',
        data: {
          product: String(product._id),
          purchase,
          stars,
          text,
          status: 'approved',
          demo: true,
        },
        depth: 0,
      })
    }
  }
}
