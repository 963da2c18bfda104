import type { CardBalance } from '@vitrina/shared/sales/gift-cards'
import { useState } from 'react'
import { useProblem } from '~/forms/use-problem'
import { useSend } from '~/forms/use-send'
import type { Api } from '~/lib/api'

export type GiftCode = {
  typed: string
  type: (text: string) => void
  apply: () => void
  isBusy: boolean
  problem?: string
}

/** A typed code, and what to do with it. The field is emptied once that works. */
export function useGiftCode(action: (api: Api, giftCard: string) => Promise<unknown>): GiftCode {
  const [typed, type] = useState('')
  const { send, isBusy, failure } = useSend(async (api) => {
    await action(api, typed)
    type('')
  })
  return { typed, type, isBusy, problem: useProblem(failure), apply: () => void send() }
}

export type GiftCardChoice = GiftCode & {
  card?: CardBalance
  /** What it pays of this purchase. The shop takes exactly this, or refuses the order. */
  amount: number
  /** For the order's `giftCard`. */
  request?: { code: string; amount: number }
  remove: () => void
}

/** A card for a purchase that is still to be made. Its code is money, so the draft doesn't keep it. */
export function useGiftCard(total: number): GiftCardChoice {
  const [card, setCard] = useState<CardBalance>()
  const code = useGiftCode(async (api, giftCard) =>
    setCard(await api<CardBalance>('/api/shop/gift-cards/check', { body: { giftCard } })),
  )
  const amount = Math.min(card?.balance ?? 0, total)
  const request = card && amount > 0 ? { code: card.code, amount } : undefined
  return { ...code, card, amount, request, remove: () => setCard(undefined) }
}
