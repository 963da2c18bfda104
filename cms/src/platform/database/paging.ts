import { MAX_PAGE_SIZE, PAGE_SIZE } from '@vitrina/shared/catalog/catalog-terms'
import type { Page } from '@vitrina/shared/platform/page'
import { z } from 'zod'

export const pagingSchema = z.object({
  page: z.coerce.number().int().min(1).max(100_000).default(1),
  limit: z.coerce
    .number()
    .int()
    .min(0)
    .default(PAGE_SIZE)
    .transform((limit) => Math.min(limit || MAX_PAGE_SIZE, MAX_PAGE_SIZE)),
})
export type Paging = z.infer<typeof pagingSchema>

export function toSkip({ page, limit }: Paging): number {
  return (page - 1) * limit
}

export function pageOf<Item>(items: Item[], total: number, { page, limit }: Paging): Page<Item> {
  return { total, page, pages: Math.max(1, Math.ceil(total / limit)), items }
}

/** Of a list that is in memory. */
export function pageOfAll<Item>(all: readonly Item[], paging: Paging): Page<Item> {
  const skip = toSkip(paging)
  return pageOf(all.slice(skip, skip + paging.limit), all.length, paging)
}
