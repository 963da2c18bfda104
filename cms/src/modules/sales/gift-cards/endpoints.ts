import { giftCodeSchema } from '@vitrina/shared/sales/order-schemas'
import { z } from 'zod'
import { endpoint } from '../../../platform/http/endpoint'
import { readBody, readQuery, routeParam } from '../../../platform/http/request-input'
import { readSettings } from '../../settings/read-settings'
import { cardBalance, findSpendable } from './card-ledger'
import {
  cardQuerySchema,
  cardSaleSchema,
  listCards,
  recodeCard,
  sellCard,
  showCard,
} from './manage-cards'

export const giftCardEndpoints = [
  // A POST, so that the code is in no address and no log.
  endpoint({
    method: 'post',
    path: '/shop/gift-cards/check',
    access: 'anyone',
    handle: async (req) => {
      const { giftCard } = await readBody(req, z.object({ giftCard: giftCodeSchema }))
      return cardBalance(await findSpendable(req, giftCard, (await readSettings(req)).currency))
    },
  }),
  endpoint({
    method: 'get',
    path: '/staff/gift-cards',
    access: 'sales',
    handle: (req) => listCards(req, readQuery(req, cardQuerySchema)),
  }),
  endpoint({
    method: 'post',
    path: '/staff/gift-cards',
    access: 'sales',
    handle: async (req) =>
      Response.json(await sellCard(req, await readBody(req, cardSaleSchema)), { status: 201 }),
  }),
  endpoint({
    method: 'get',
    path: '/staff/gift-cards/:id',
    access: 'sales',
    handle: (req) => showCard(req, routeParam(req, 'id')),
  }),
  endpoint({
    method: 'post',
    path: '/staff/gift-cards/:id/recode',
    access: 'refunds',
    handle: (req) => recodeCard(req, routeParam(req, 'id')),
  }),
]
