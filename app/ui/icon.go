package ui

// Shape is an icon's outline on a grid of 24 by 24.
type Shape string

const (
	First    Shape = "M6 5v14M19 5l-9 7 9 7z"
	Previous Shape = "M15 5l-7 7 7 7"
	Next     Shape = "M9 5l7 7-7 7"
	Last     Shape = "M18 5v14M5 5l9 7-9 7z"
	Plus     Shape = "M12 5v14M5 12h14"
	Minus    Shape = "M5 12h14"
	Close    Shape = "M6 6l12 12M18 6L6 18"
	Check    Shape = "M5 13l5 5 9-11"
	Up       Shape = "M5 15l7-7 7 7"
	Down     Shape = "M5 9l7 7 7-7"
	Expand   Shape = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"
	More     Shape = "M4.5 12a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0M11.5 12a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0M18.5 12a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0"
	QRCode   Shape = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v2M14 20h2M19 19h1v1h-1z"
)

// Icon draws a shape at the size of the text around it.
func Icon(shape Shape) *Node { return SVG("icon", 24, 24, Path("", string(shape))).Decorative() }
