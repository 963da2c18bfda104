import { isProductNumber, productSlug, suggestedSlug } from '@vitrina/shared/catalog/product-slug'
import type { MessageId } from '@vitrina/shared/i18n/catalogs'
import { slugify } from '@vitrina/shared/platform/slugify'
import type { PayloadRequest } from 'payload'
import { firstFree } from '../../../platform/fields/first-free'
import { say } from '../../../platform/http/language'
import { findNumberedHolders, findSlugHolders, type SlugHolder } from '../store/slugs'
import type { ProductDraft, SavePath } from './product-draft'

/** Who has each slug and each handle, by id, among the products that were looked up. */
class Holders {
  private readonly ofSlug = new Map<string | undefined, string>()
  private readonly ofHandle = new Map<string, string>()
  private readonly numbered = new Set<string>()

  constructor(private readonly req: PayloadRequest) {}

  async lookUp(slugs: string[]): Promise<void> {
    this.note(await findSlugHolders(this.req, slugs))
  }

  take(slug: string, { id = 'new' }: ProductDraft): string {
    this.ofSlug.set(slug, id)
    return slug
  }

  isTaken(slug: string, { id }: ProductDraft): boolean {
    return (this.ofSlug.get(slug) ?? id) !== id
  }

  /** Another product's handle is passed over too, since its old links use that. */
  async firstFreeFor(stem: string, draft: ProductDraft): Promise<string> {
    const isInUse = (slug: string): boolean =>
      this.isTaken(slug, draft) || (this.ofHandle.get(slug) ?? draft.id) !== draft.id
    if (isInUse(stem) && !this.numbered.has(stem)) {
      this.note(await findNumberedHolders(this.req, stem))
      this.numbered.add(stem)
    }
    return firstFree(stem, isInUse)
  }

  private note(found: SlugHolder[]): void {
    for (const { _id, slug, handle } of found) {
      this.ofSlug.set(slug, String(_id))
      this.ofHandle.set(handle, String(_id))
    }
  }
}

const stemOf = ({ slugSource, name, handle = '' }: ProductDraft): string =>
  suggestedSlug(slugSource || name || handle)

function problemWith(draft: ProductDraft, holders: Holders): MessageId | undefined {
  const { slug = '' } = draft
  if (!productSlug(slug) || isProductNumber(slugify(slug))) return 'addresses.slugUnusable'
  return holders.isTaken(productSlug(slug), draft) ? 'addresses.slugTaken' : undefined
}

/**
 * Gives each product the slug that was asked for, or else a free one. A person is told when theirs
 * can't be had. In bulk the product then keeps the one that it has.
 */
export async function chooseSlugs(
  req: PayloadRequest,
  drafts: ProductDraft[],
  path: SavePath,
): Promise<void> {
  const changing = drafts.filter(({ slug, savedSlug }) => !slug || slug !== savedSlug)
  if (changing.length === 0) return
  const holders = new Holders(req)
  await holders.lookUp(changing.flatMap((draft) => [productSlug(draft.slug ?? ''), stemOf(draft)]))

  for (const draft of changing) {
    const asked = productSlug(draft.slug ?? '')
    const problem = draft.slug ? problemWith(draft, holders) : undefined
    if (problem && path === 'payload') {
      const message = say(req, problem, { path: `/products/${asked}` })
      draft.problems.push({ path: 'slug', message })
    } else if (problem && draft.savedSlug) draft.slug = draft.savedSlug
    else {
      const slug = asked && !problem ? asked : await holders.firstFreeFor(stemOf(draft), draft)
      draft.slug = holders.take(slug, draft)
    }
  }
}
