import { can } from '@vitrina/shared/people/roles'
import type { CounterCart } from '@vitrina/shared/sales/counter-schemas'
import { isPersonal, normalizeCode } from '@vitrina/shared/sales/discount'
import {
  choosePromotions,
  codeProblem,
  nextSteps,
  type Goods,
  type Promotion,
} from '@vitrina/shared/sales/promotions'
import type { Charge } from '@vitrina/shared/sales/shipping-rates'
import type { PayloadRequest } from 'payload'
import { isId } from '../../../platform/database/ids'
import { limitMisses } from '../../../platform/limits/rate-limit'
import { inScope } from '../../catalog/live/sale-prices'
import type { Listing } from '../../catalog/store/listing'
import { ownsEmail } from '../../people/store/accounts'
import { findCustomerByEmail } from '../../people/store/customers'
import { codeRefusal, ordersInTheWay } from '../discounts/claim-discounts'
import { readRunning } from '../discounts/running'
import { isForEverything, withScopes, type Scoped } from '../discounts/scope'
import { countUses, findDiscountTerms, type DiscountTerms } from '../store/discounts'
import { findCustomerOfOrder, findPastOrders, type PastOrder } from '../store/orders'

export type CartPromotion = DiscountTerms & Promotion

interface Purchase {
  cart: CounterCart
  lines: Goods[]
  /** Of those lines. A custom item has none. */
  listings: Listing[]
  charge: Charge | null
  byStaff: boolean
}

function forCart({ scope, ...terms }: Scoped<DiscountTerms>, listings: Listing[]): CartPromotion {
  if (isForEverything(terms)) return terms
  const variantIds = listings.flatMap((listing) =>
    listing.variants.map(({ id }) => id).filter((id) => inScope(scope, listing, id)),
  )
  return { ...terms, variantIds }
}

const isToNobody = ({ byStaff, cart }: Purchase): boolean => byStaff && !cart.buyer

async function findCode(
  req: PayloadRequest,
  typed: string,
  purchase: Purchase,
): Promise<CartPromotion> {
  const code = normalizeCode(typed)
  const find = (): Promise<DiscountTerms | null> => findDiscountTerms(req, { code })
  const found =
    code && (await (can(req.user, 'sales') ? find() : limitMisses(req, 'discountCode', find)))
  const [scoped] = await withScopes(req.payload, found ? [found] : [])
  if (!scoped) throw codeRefusal('unknown')
  const promotion = forCart(scoped, purchase.listings)
  const uses = promotion.maxUses ? await countUses(req.payload, promotion.id) : null
  const problem = codeProblem({ ...promotion, uses }, { ...purchase, now: new Date() })
  if (problem) throw codeRefusal(problem)
  if (promotion.firstOrderOnly && isToNobody(purchase)) throw codeRefusal('customer')
  return promotion
}

/** Never by a typed email, or a quote would tell anyone who has bought here. */
async function knownBuyer(
  req: PayloadRequest,
  { cart, byStaff }: Purchase,
): Promise<string | undefined> {
  if (byStaff) return cart.buyer && isId(cart.buyer) ? cart.buyer : undefined
  if (req.user && (await ownsEmail(req, req.user)))
    return (await findCustomerByEmail(req, req.user.email))?._id.toString()
  return cart.lastOrder ? findCustomerOfOrder(req.payload, cart.lastOrder) : undefined
}

/**
 * The typed code, or else a refusal, and the automatic promotions that the cart may get. Only an
 * order claims them, and only it is sure of who buys.
 */
export async function findPromotions(
  req: PayloadRequest,
  purchase: Purchase,
): Promise<CartPromotion[]> {
  const { cart, lines, listings } = purchase
  const { discountCode, without = [] } = cart
  const code = discountCode ? [await findCode(req, discountCode, purchase)] : []
  const automatic = (await readRunning(req.payload)).promotions
    .filter(
      ({ id, firstOrderOnly }) =>
        !without.includes(id) && !(firstOrderOnly && isToNobody(purchase)),
    )
    .map((promotion) => forCart(promotion, listings))

  let past: PastOrder[] | undefined
  async function isGone(promotion: CartPromotion): Promise<boolean> {
    const { id, maxUses } = promotion
    if (maxUses && (await countUses(req.payload, id)) >= maxUses) return true
    if (!isPersonal(promotion)) return false
    if (!past) {
      const buyer = await knownBuyer(req, purchase)
      past = buyer ? await findPastOrders(req, buyer) : []
    }
    return ordersInTheWay(promotion, past).length > 0
  }

  // Limits cost a query each, so only those that the cart would get or hear of are checked.
  const checked = new Set(code)
  for (let open = [...code, ...automatic]; ;) {
    const steps = nextSteps(open, lines).map(({ promotion }) => promotion)
    const next = [...Object.values(choosePromotions(open, lines)), ...steps].find(
      (each) => each && !checked.has(each),
    )
    if (!next) return open
    checked.add(next)
    if (await isGone(next)) open = open.filter((each) => each !== next)
  }
}
