import type { PayloadRequest } from 'payload'

const HEADER = ['home', 'catalog', 'collections', 'about', 'contact'] as const
const FOOTER = [...HEADER, 'blog', 'account', 'findOrder'] as const

/** With no texts of their own, the links keep whatever wording the shop has given them. */
export async function addStartingMenus(req: PayloadRequest): Promise<void> {
  await req.payload.updateGlobal({
    slug: 'menus',
    depth: 0,
    req,
    data: {
      header: HEADER.map((type) => ({ link: { type } })),
      footer: FOOTER.map((type) => ({ link: { type } })),
    },
  })
}
