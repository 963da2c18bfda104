export const GROUPS = {
  catalog: { es: 'Catálogo', en: 'Catalog' },
  sales: { es: 'Ventas', en: 'Sales' },
  content: { es: 'Contenido', en: 'Content' },
  shop: { es: 'Tienda', en: 'Shop' },
}
