import { expect, test } from 'vitest'
import { readCatalog } from '../read-catalog'

async function read(...lines) {
  const { items, problems } = await readCatalog(Buffer.from(lines.join('\n')), { locale: 'es' })
  expect(problems.filter(({ level }) => level === 'error')).toEqual([])
  return items
}

test.each([
  'Handle,Title,Variant Price,SEO Title,SEO Description',
  'Identificador de URL,Nombre,Precio,Título para SEO,Descripción para SEO',
  'Identificador,Producto,Precio,Título SEO,Meta description',
])('search texts are read under %s', async (header) => {
  expect(
    await read(header, 'manta,Blusa,10,Blusa de manta,Bordada a mano', 'saco,Saco,10,,'),
  ).toMatchObject([
    {
      slugSource: 'manta',
      searchTitle: { es: 'Blusa de manta' },
      searchDescription: { es: 'Bordada a mano' },
    },
    { searchTitle: undefined, searchDescription: undefined },
  ])
})

test('one that is too long is cut, and refuses no product', async () => {
  const [item] = await read('Handle,Title,Variant Price,SEO Title', `a,A,10,${'x'.repeat(300)}`)
  expect(item.searchTitle.es).toHaveLength(255)
})

test.each([
  [
    '_yoast_wpseo_title',
    '%%title%% hecha a mano %%page%% %%sep%% %%sitename%%',
    'Blusa hecha a mano',
  ],
  ['_yoast_wpseo_title', '%%title%% %%sep%% %%sitename%%', undefined],
  ['_yoast_wpseo_title', 'Desde %%wc_price%%', undefined],
  ['rank_math_title', '%title% %sep% Oaxaca %sep% %sitename%', 'Blusa - Oaxaca'],
  ['rank_math_title', '100% algodón y 20% menos', '100% algodón y 20% menos'],
])('WooCommerce’s %s "%s" is %s', async (meta, cell, title) => {
  const [item] = await read(
    `Type,SKU,Name,Regular price,Parent,Meta: ${meta}`,
    `simple,BL-1,Blusa,10,,${cell}`,
  )
  expect(item).toMatchObject({
    handle: 'bl-1',
    slugSource: 'Blusa',
    searchTitle: title && { es: title },
  })
})

test('a plugin’s slug column is read as WordPress stores it', async () => {
  const [item] = await read('Type,Name,Regular price,Parent,Slug', 'simple,Blusa,10,,ni%c3%b1a_2')
  expect(item.slug).toBe('nina-2')
})
