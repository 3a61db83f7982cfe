package engine

// Page names what a browser loads to show one screen.
type Page struct {
	// Name is the path of its script and its style sheet under appliance/pages/static,
	// without ".js" or ".css", such as "pidro/tv".
	Name string
	// Title is the catalogue's key for its title. Without one, it is called Cardroom.
	Title string
	// Class is the class of its body, if it needs one.
	Class string
	// RealCards says that a table has the page only while it plays with real cards.
	RealCards bool
}
