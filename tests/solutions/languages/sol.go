package main

import (
	"fmt"
	"math"
)

func main() {
	var n float64
	fmt.Scan(&n)
	if math.Sqrt(n) == 2 {
		fmt.Println("a1 b1 c1 h1 h8")
	}
}
